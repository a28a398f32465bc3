// Checks forward, but takes the exams in order.
package timetable

func Schedule(slots [][]int, clashes [][2]int) ([]int, bool) {
	var start [50]uint32
	later := make([][]int, len(slots))
	for exam, own := range slots {
		for _, slot := range own {
			start[exam] |= 1 << slot
		}
	}
	for _, c := range clashes {
		first := min(c[0], c[1])
		later[first] = append(later[first], max(c[0], c[1]))
	}
	chosen := make([]int, len(slots))
	var fill func(exam int, left [50]uint32) bool
	fill = func(exam int, left [50]uint32) bool {
		if exam == len(slots) {
			return true
		}
		for _, slot := range slots[exam] {
			chosen[exam] = slot
			after, alive := left, left[exam]>>slot&1 == 1
			for _, rival := range later[exam] {
				after[rival] &^= 1 << slot
				alive = alive && after[rival] != 0
			}
			if alive && fill(exam+1, after) {
				return true
			}
		}
		return false
	}
	return chosen, fill(0, start)
}
