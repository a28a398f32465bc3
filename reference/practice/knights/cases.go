package knights

import (
	"fmt"
	"math/rand/v2"
)

//kata:rank 12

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

func checkSmallBoards(*rand.Rand) {
	Tour(1, 1, [2]int{0, 0})
	Tour(1, 2, [2]int{0, 1})
	Tour(2, 3, [2]int{0, 0})
	Tour(3, 3, [2]int{0, 0})
	Tour(3, 3, [2]int{1, 1})
	Tour(3, 4, [2]int{0, 0})
	Tour(3, 4, [2]int{0, 1})
	Tour(3, 4, [2]int{1, 3})
	Tour(4, 3, [2]int{3, 1})
}

// Every start on every board of up to 16 squares.
func checkEveryStart(*rand.Rand) {
	for rows := 1; rows <= 8; rows++ {
		for cols := 1; cols <= min(8, 16/rows); cols++ {
			for i := range rows * cols {
				Tour(rows, cols, [2]int{i / cols, i % cols})
			}
		}
	}
}

// Boards with no tour at all, and starts with none on boards that have some.
func checkTourOrNoTour(*rand.Rand) {
	Tour(1, 8, [2]int{0, 7})
	Tour(8, 2, [2]int{0, 0})
	Tour(3, 5, [2]int{0, 0})
	Tour(5, 3, [2]int{2, 1})
	Tour(4, 4, [2]int{0, 0})
	Tour(4, 4, [2]int{1, 2})
	Tour(3, 6, [2]int{1, 2})
	Tour(3, 7, [2]int{1, 3})
	Tour(3, 7, [2]int{1, 1})
	Tour(4, 5, [2]int{1, 2})
	Tour(4, 5, [2]int{0, 0})
}

// No whole tree here has more than 61,000 paths, so any order of the moves
// finishes. That rules out 5 by 5, where the smallest has 641,577.
func checkLargerBoards(*rand.Rand) {
	// From here, a move to the square with the fewest ways on is not enough,
	// however ties are broken.
	Tour(3, 8, [2]int{0, 3})
	Tour(8, 3, [2]int{4, 2})
	// Each start comes turned and mirrored, so that no order of the moves is always lucky.
	for _, c := range [][4]int{{3, 7, 0, 0}, {3, 7, 0, 2}, {4, 5, 0, 1}} {
		rows, cols := c[0], c[1]
		for _, row := range []int{c[2], rows - 1 - c[2]} {
			for _, col := range []int{c[3], cols - 1 - c[3]} {
				Tour(rows, cols, [2]int{row, col})
				Tour(cols, rows, [2]int{col, row})
			}
		}
	}
}
