package memo

// Ways returns the number of ways to put + or - before each item so that they add up to target.
func Ways(items []int, target int) int {
	type state struct{ next, missing int }
	known := map[state]int{}
	// The items before next have their signs. The others have to make what is missing.
	var ways func(next, missing int) int
	ways = func(next, missing int) int {
		if next == len(items) {
			if missing == 0 {
				return 1
			}
			return 0
		}
		here := state{next, missing}
		count, ok := known[here]
		if !ok {
			count = ways(next+1, missing-items[next]) + ways(next+1, missing+items[next])
			known[here] = count
		}
		return count
	}
	return ways(0, target)
}
