// Package permutations lists the orderings of some items.
package permutations

import (
	"maps"
	"slices"
)

// Permutations returns each distinct ordering of items once, in any order.
// Equal items cost no repeated work.
func Permutations(items []int) [][]int {
	left := map[int]int{} // how many copies of each value are not yet placed
	for _, item := range items {
		left[item]++
	}
	values := slices.Sorted(maps.Keys(left))

	var orderings [][]int
	var extend func(placed []int)
	extend = func(placed []int) {
		if len(placed) == len(items) {
			orderings = append(orderings, slices.Clone(placed))
			return
		}
		for _, value := range values {
			if left[value] > 0 {
				left[value]--                 // choose
				extend(append(placed, value)) // explore
				left[value]++                 // undo
			}
		}
	}
	extend(nil)
	return orderings
}
