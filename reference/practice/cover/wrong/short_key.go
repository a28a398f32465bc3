// Remembers a count under a key that has room for too few items.
package cover

import "slices"

const most = 11

func Count(items int, options [][]int) int {
	known = map[[2]int]int{}
	return covers(make([]bool, items), options)
}

var known map[[2]int]int

func covers(covered []bool, options [][]int) int {
	first := slices.Index(covered, false)
	if first < 0 {
		return 1
	}
	state := [2]int{first, 0}
	for item, done := range covered {
		if done && item < most {
			state[1] |= 1 << item
		}
	}
	if count, ok := known[state]; ok {
		return count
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
	known[state] = count
	return count
}

func mark(covered []bool, option []int, state bool) {
	for _, item := range option {
		covered[item] = state
	}
}
