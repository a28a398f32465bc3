package timetable

import "slices"

// Schedule returns a slot for each exam and true, or false if there is no way. Exam e
// gets one of slots[e], and two exams that clash get different slots.
func Schedule(slots [][]int, clashes [][2]int) ([]int, bool) {
	s := search{rivals: make([][]int, len(slots)), chosen: make([]int, len(slots))}
	for _, own := range slots {
		s.left = append(s.left, slices.Clone(own))
	}
	for _, clash := range clashes {
		a, b := clash[0], clash[1]
		s.rivals[a] = append(s.rivals[a], b)
		s.rivals[b] = append(s.rivals[b], a)
	}
	return s.chosen, s.fill()
}

type search struct {
	rivals [][]int // the exams that each one clashes with
	left   [][]int // the slots that each exam can still have
	chosen []int   // 0 for an exam that has no slot yet
}

// fill gives a slot to each exam that has none, and reports whether it could.
func (s *search) fill() bool {
	exam := s.tightest()
	if exam < 0 {
		return true
	}
	for _, slot := range s.left[exam] {
		s.chosen[exam] = slot
		losers := s.strike(exam, slot)
		if s.fill() {
			return true
		}
		for _, rival := range losers {
			s.left[rival] = append(s.left[rival], slot)
		}
	}
	s.chosen[exam] = 0
	return false
}

// tightest returns the open exam with the fewest slots left, or -1 if none is open.
func (s *search) tightest() int {
	best := -1
	for exam, left := range s.left {
		if s.chosen[exam] == 0 && (best < 0 || len(left) < len(s.left[best])) {
			best = exam
		}
	}
	return best
}

// strike takes a slot from the open rivals of an exam, and returns those that had it.
func (s *search) strike(exam, slot int) (losers []int) {
	for _, rival := range s.rivals[exam] {
		i := slices.Index(s.left[rival], slot)
		if s.chosen[rival] == 0 && i >= 0 {
			s.left[rival] = slices.Delete(s.left[rival], i, i+1)
			losers = append(losers, rival)
		}
	}
	return losers
}
