package subsets

import "slices"

// All returns each different subset of the items once. Equal items cannot be told apart.
// The subsets, and the items in each, may come in any order.
//
//kata:unordered deep
func All(items []int) [][]int {
	var subsets [][]int
	var chosen []int
	var extend func(offer []int)
	extend = func(offer []int) {
		subsets = append(subsets, slices.Clone(chosen))
		for i, item := range offer {
			if i > 0 && item == offer[i-1] {
				continue
			}
			chosen = append(chosen, item)
			extend(offer[i+1:])
			chosen = chosen[:len(chosen)-1]
		}
	}
	extend(slices.Sorted(slices.Values(items)))
	return subsets
}
