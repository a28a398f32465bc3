// The search that the lesson starts from.
package memo

func Ways(items []int, target int) int { return ways(items, 0, target) }

func ways(items []int, next, missing int) int {
	if next < len(items) {
		return ways(items, next+1, missing-items[next]) + ways(items, next+1, missing+items[next])
	}
	if missing == 0 {
		return 1
	}
	return 0
}
