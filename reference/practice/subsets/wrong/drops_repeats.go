// Makes every choice, and keeps one of those that come to the same.
package subsets

import "slices"

func All(items []int) (subsets [][]int) {
	items = slices.Sorted(slices.Values(items))
	for picks := range 1 << len(items) {
		first := true
		for i := 1; i < len(items); i++ {
			first = first && (items[i] != items[i-1] || picks>>(i-1)&3 != 2)
		}
		if first {
			var subset []int
			for i, item := range items {
				if picks>>i&1 == 1 {
					subset = append(subset, item)
				}
			}
			subsets = append(subsets, subset)
		}
	}
	return subsets
}
