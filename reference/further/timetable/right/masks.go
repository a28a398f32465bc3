// Copies an array of bitmasks for each call, and breaks ties for the exam with the most rivals.
package timetable

import "math/bits"

func Schedule(slots [][]int, clashes [][2]int) ([]int, bool) {
	var start [50]uint32
	rivals := make([][]int, len(slots))
	for exam, own := range slots {
		for _, slot := range own {
			start[exam] |= 1 << slot
		}
	}
	for _, c := range clashes {
		rivals[c[0]] = append(rivals[c[0]], c[1])
		rivals[c[1]] = append(rivals[c[1]], c[0])
	}
	chosen := make([]int, len(slots))
	var fill func(left [50]uint32, open uint64) bool
	fill = func(left [50]uint32, open uint64) bool {
		if open == 0 {
			return true
		}
		rank := func(exam int) int { return 100*bits.OnesCount32(left[exam]) - len(rivals[exam]) }
		best := bits.TrailingZeros64(open)
		for exam := range slots {
			if open>>exam&1 == 1 && rank(exam) < rank(best) {
				best = exam
			}
		}
		for todo := left[best]; todo != 0; todo &= todo - 1 {
			chosen[best] = bits.TrailingZeros32(todo)
			after, alive := left, true
			for _, rival := range rivals[best] {
				after[rival] &^= 1 << chosen[best]
				alive = alive && (after[rival] != 0 || open>>rival&1 == 0)
			}
			if alive && fill(after, open&^(1<<best)) {
				return true
			}
		}
		return false
	}
	return chosen, fill(start, 1<<len(slots)-1)
}
