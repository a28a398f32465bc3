// Chooses the options in every order, and drops the repeats with a set.
package cover

import "slices"

func Count(items int, options [][]int) int {
	found := map[int]bool{}
	var extend func(chosen int, covered []int)
	extend = func(chosen int, covered []int) {
		if len(covered) == items {
			found[chosen] = true
			return
		}
		for i, option := range options {
			fits := true
			for _, item := range option {
				fits = fits && !slices.Contains(covered, item)
			}
			if fits {
				extend(chosen|1<<i, slices.Concat(covered, option))
			}
		}
	}
	extend(0, nil)
	return len(found)
}
