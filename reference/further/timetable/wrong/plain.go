// The search that the lesson starts from.
package timetable

func Schedule(slots [][]int, clashes [][2]int) ([]int, bool) {
	chosen := make([]int, len(slots))
	allowed := func(exam, slot int) bool {
		for _, c := range clashes {
			if max(c[0], c[1]) == exam && chosen[min(c[0], c[1])] == slot {
				return false
			}
		}
		return true
	}
	var fill func(exam int) bool
	fill = func(exam int) bool {
		if exam == len(slots) {
			return true
		}
		for _, slot := range slots[exam] {
			chosen[exam] = slot
			if allowed(exam, slot) && fill(exam+1) {
				return true
			}
		}
		return false
	}
	return chosen, fill(0)
}
