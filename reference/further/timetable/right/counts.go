// Counts the choices that rule each slot out, and breaks ties by the order of a map.
package timetable

func Schedule(slots [][]int, clashes [][2]int) ([]int, bool) {
	struck := map[[2]int]int{}
	open := map[int]bool{}
	for exam := range slots {
		open[exam] = true
	}
	strike := func(exam, slot, by int) {
		for _, c := range clashes {
			if c[0] == exam || c[1] == exam {
				struck[[2]int{c[0] + c[1] - exam, slot}] += by
			}
		}
	}
	chosen := make([]int, len(slots))
	var fill func() bool
	fill = func() bool {
		best, fewest := -1, 99
		for exam := range open {
			count := 0
			for _, slot := range slots[exam] {
				if struck[[2]int{exam, slot}] == 0 {
					count++
				}
			}
			if count < fewest {
				best, fewest = exam, count
			}
		}
		if best < 0 {
			return true
		}
		delete(open, best)
		for _, slot := range slots[best] {
			if struck[[2]int{best, slot}] == 0 {
				chosen[best] = slot
				strike(best, slot, 1)
				if fill() {
					return true
				}
				strike(best, slot, -1)
			}
		}
		open[best] = true
		return false
	}
	return chosen, fill()
}
