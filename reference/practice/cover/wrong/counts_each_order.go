// Lets each call choose any option, so it counts a cover once for each order.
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
		if !slices.ContainsFunc(option, taken) {
			mark(covered, option, true)
			count += covers(covered, options)
			mark(covered, option, false)
		}
	}
	return count
}

func mark(covered []bool, option []int, state bool) {
	for _, item := range option {
		covered[item] = state
	}
}
