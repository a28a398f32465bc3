// Keeps nothing: each call works out what is left from the list of clashes. It takes the
// last of the tightest exams, and the last slot first.
package timetable

import "slices"

func Schedule(slots [][]int, clashes [][2]int) ([]int, bool) {
	chosen := make([]int, len(slots))
	allowed := func(exam, slot int) bool {
		for _, c := range clashes {
			if c[0] == exam && chosen[c[1]] == slot || c[1] == exam && chosen[c[0]] == slot {
				return false
			}
		}
		return true
	}
	var fill func() bool
	fill = func() bool {
		best, options := -1, []int(nil)
		for exam := range slots {
			if chosen[exam] != 0 {
				continue
			}
			var left []int
			for _, slot := range slots[exam] {
				if allowed(exam, slot) {
					left = append(left, slot)
				}
			}
			if best < 0 || len(left) <= len(options) {
				best, options = exam, left
			}
		}
		for _, slot := range slices.Backward(options) {
			chosen[best] = slot
			if fill() {
				return true
			}
			chosen[best] = 0
		}
		return best < 0
	}
	if fill() {
		return chosen, true
	}
	return nil, false
}
