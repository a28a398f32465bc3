package cover

import "slices"

// Count returns the number of ways to choose options so that each item
// from 0 to items-1 is in exactly one of them. The order of choosing does not count.
func Count(items int, options [][]int) int {
	return covers(make([]bool, items), options)
}

// covers counts the ways to cover the items that are not covered yet.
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
	return count
}

func mark(covered []bool, option []int, state bool) {
	for _, item := range option {
		covered[item] = state
	}
}
