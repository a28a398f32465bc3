package timetable

// Schedule returns a slot for each exam and true, or false if there is no way. Exam e
// gets one of slots[e], and two exams that clash get different slots.
func Schedule(slots [][]int, clashes [][2]int) ([]int, bool) {
	// TODO: write Schedule.
	return nil, false
}
