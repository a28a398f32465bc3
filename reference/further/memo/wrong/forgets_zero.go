// Takes 0 for "not yet known".
package memo

func Ways(items []int, target int) int {
	known := make([][20001]int, len(items))
	var ways func(i, missing int) int
	ways = func(i, missing int) int {
		if i == len(items) {
			if missing == 0 {
				return 1
			}
			return 0
		}
		if known[i][missing+10000] == 0 {
			known[i][missing+10000] = ways(i+1, missing-items[i]) + ways(i+1, missing+items[i])
		}
		return known[i][missing+10000]
	}
	return ways(0, target)
}
