// Leaves the items of an option covered after it has been tried.
package cover

import "slices"

func Count(items int, options [][]int) int {
	return covers(make([]bool, items), options)
}

func covers(covered []bool, options [][]int) int {
	first := slices.Index(covered, false)
	if first < 0 {
		return 1
	}
	taken := func(item int) bool { return covered[item] }
	count := 0
	for _, option := range options {
		if slices.Contains(option, first) && !slices.ContainsFunc(option, taken) {
			mark(covered, option, true)
			count += covers(covered, options)
		}
	}
	return count
}

func mark(covered []bool, option []int, state bool) {
	for _, item := range option {
		covered[item] = state
	}
}
