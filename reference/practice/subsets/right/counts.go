// Counts each value, and extends all the subsets so far with some copies of it.
package subsets

import "slices"

func All(items []int) [][]int {
	counts := map[int]int{}
	for _, item := range items {
		counts[item]++
	}
	subsets := [][]int{{}}
	for value, count := range counts {
		for _, subset := range subsets {
			for n := 1; n <= count; n++ {
				subsets = append(subsets, slices.Concat(subset, slices.Repeat([]int{value}, n)))
			}
		}
	}
	return subsets
}
