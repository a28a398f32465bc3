package knights_test

import (
	"fmt"
	"testing"

	. "eightqueens/lessons/practice/knights"
)

func TestSmallBoards(t *testing.T) {
	expectTour(t, 1, 1, [2]int{0, 0}, true)
	expectTour(t, 1, 2, [2]int{0, 1}, false)
	expectTour(t, 2, 3, [2]int{0, 0}, false)
	expectTour(t, 3, 3, [2]int{0, 0}, false)
	expectTour(t, 3, 3, [2]int{1, 1}, false)
	expectTour(t, 3, 4, [2]int{0, 0}, true)
	expectTour(t, 3, 4, [2]int{0, 1}, false)
	expectTour(t, 3, 4, [2]int{1, 3}, true)
	expectTour(t, 4, 3, [2]int{3, 1}, true)
}

func expectTour(t *testing.T, rows int, cols int, start [2]int, want2 bool) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Tour(%v, %v, %v)", rows, cols, start) }
	before := call()
	got, got2 := Tour(rows, cols, start)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got2 != want2 {
		t.Fatalf("%s returned %v, want %v", before, got2, want2)
	}
	if !got2 {
		return
	}
	if err := validTour(rows, cols, start, got); err != nil {
		t.Fatalf("%s returned %v, but %v", before, got, err)
	}
}

func validTour(rows, cols int, start [2]int, tour [][2]int) error {
	name := func(square [2]int) string { return fmt.Sprintf("{%d, %d}", square[0], square[1]) }
	if len(tour) == 0 {
		return fmt.Errorf("the tour is empty, and must begin on %s", name(start))
	}
	if tour[0] != start {
		return fmt.Errorf("the tour begins on %s, and must begin on %s", name(tour[0]), name(start))
	}
	visited := map[[2]int]bool{start: true}
	for i, square := range tour[1:] {
		if square[0] < 0 || square[0] >= rows || square[1] < 0 || square[1] >= cols {
			return fmt.Errorf("the square %s is not on the board", name(square))
		}
		if visited[square] {
			return fmt.Errorf("the square %s is visited more than once", name(square))
		}
		visited[square] = true
		if down, across := square[0]-tour[i][0], square[1]-tour[i][1]; down*down+across*across != 5 {
			return fmt.Errorf("a knight cannot move from %s to %s", name(tour[i]), name(square))
		}
	}
	for i := range rows * cols {
		if square := [2]int{i / cols, i % cols}; !visited[square] {
			return fmt.Errorf("the square %s is never visited", name(square))
		}
	}
	return nil
}
