// Package subsetsum finds the ways to make a total out of some items.
package subsetsum

import "slices"

// Subsets returns each distinct selection of items that adds up to target once,
// in any order. The items are positive, and each is used at most once.
// It abandons a selection as soon as that overshoots the target.
func Subsets(items []int, target int) [][]int {
	var subsets [][]int
	var extend func(chosen, rest []int, missing int)
	extend = func(chosen, rest []int, missing int) {
		if missing == 0 {
			subsets = append(subsets, slices.Clone(chosen))
			return
		}
		for i, item := range rest {
			if item > missing {
				break // rest is sorted, so the later items overshoot too
			}
			if i == 0 || item != rest[i-1] {
				extend(append(chosen, item), rest[i+1:], missing-item)
			}
		}
	}
	extend(nil, slices.Sorted(slices.Values(items)), target)
	return subsets
}
