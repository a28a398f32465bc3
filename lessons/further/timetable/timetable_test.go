package timetable_test

import (
	"fmt"
	"slices"
	"testing"

	. "eightqueens/lessons/further/timetable"
)

func TestFewExams(t *testing.T) {
	expectSchedule(t, [][]int{{3}}, nil, true)
	expectSchedule(t, [][]int{{1}, {1}}, nil, true)
	expectSchedule(t, [][]int{{1}, {1}}, [][2]int{{0, 1}}, false)
	expectSchedule(t, [][]int{{1, 2}, {1}}, [][2]int{{0, 1}}, true)
	expectSchedule(t, [][]int{{2}, {2, 5}}, [][2]int{{1, 0}}, true)
	expectSchedule(t, [][]int{{1, 2}, {1, 2}, {1, 2}}, [][2]int{{0, 1}, {1, 2}, {0, 2}}, false)
	expectSchedule(t, [][]int{{1, 2}, {1, 3}, {1, 3}}, [][2]int{{0, 1}, {0, 2}, {1, 2}}, true)
	expectSchedule(t, [][]int{{1, 2, 3}, {1, 2}, {2, 3}, {1, 2}}, [][2]int{{0, 1}, {0, 3}, {1, 2}, {1, 3}}, true)
}

func expectSchedule(t *testing.T, slots [][]int, clashes [][2]int, want2 bool) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Schedule(%v, %v)", slots, clashes) }
	before := call()
	got, got2 := Schedule(slots, clashes)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got2 != want2 {
		t.Fatalf("%s returned %v, want %v", before, got2, want2)
	}
	if !got2 {
		return
	}
	if err := validSchedule(slots, clashes, got); err != nil {
		t.Fatalf("%s returned %v, but %v", before, got, err)
	}
}

func validSchedule(slots [][]int, clashes [][2]int, chosen []int) error {
	if len(chosen) != len(slots) {
		return fmt.Errorf("its length is %d, and the number of exams is %d", len(chosen), len(slots))
	}
	for exam, slot := range chosen {
		if !slices.Contains(slots[exam], slot) {
			return fmt.Errorf("exam %d cannot have slot %d", exam, slot)
		}
	}
	for _, clash := range clashes {
		if a, b := clash[0], clash[1]; chosen[a] == chosen[b] {
			return fmt.Errorf("exams %d and %d clash, and both have slot %d", a, b, chosen[a])
		}
	}
	return nil
}
