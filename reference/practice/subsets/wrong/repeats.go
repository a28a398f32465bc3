// Tells equal items apart.
package subsets

import "slices"

func All(items []int) [][]int {
	subsets := [][]int{nil}
	for _, item := range items {
		for _, subset := range subsets {
			subsets = append(subsets, append(slices.Clone(subset), item))
		}
	}
	return subsets
}
