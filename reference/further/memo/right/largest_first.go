// Sorts a copy, and adds up the rest at each call for a cut.
package memo

import "slices"

func Ways(items []int, target int) int {
	items = slices.Sorted(slices.Values(items))
	slices.Reverse(items)
	known := map[[2]int]int{}
	var ways func(i, missing int) int
	ways = func(i, missing int) int {
		rest := 0
		for _, item := range items[i:] {
			rest += item
		}
		if max(missing, -missing) > rest {
			return 0
		} else if i == len(items) {
			return 1
		}
		if _, ok := known[[2]int{i, missing}]; !ok {
			known[[2]int{i, missing}] = ways(i+1, missing+items[i]) + ways(i+1, missing-items[i])
		}
		return known[[2]int{i, missing}]
	}
	return ways(0, target)
}
