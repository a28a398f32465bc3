// Stops counting at a fixed number of covers.
package cover

import "slices"

const most = 20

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
			mark(covered, option, false)
		}
	}
	return min(count, most)
}

func mark(covered []bool, option []int, state bool) {
	for _, item := range option {
		covered[item] = state
	}
}
