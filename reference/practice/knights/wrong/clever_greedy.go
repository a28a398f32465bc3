// Moves to the square with the fewest ways on, and never tries another.
package knights

import "slices"

type board struct {
	rows, cols int
	tour       [][2]int
}

func Tour(rows, cols int, start [2]int) ([][2]int, bool) {
	b := board{rows: rows, cols: cols}
	ok := b.visit(start)
	return b.tour, ok
}

func (b *board) exits(square [2]int) [][2]int {
	var exits [][2]int
	for _, move := range [][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}} {
		row, col := square[0]+move[0], square[1]+move[1]
		if row >= 0 && row < b.rows && col >= 0 && col < b.cols && !slices.Contains(b.tour, [2]int{row, col}) {
			exits = append(exits, [2]int{row, col})
		}
	}
	return exits
}

func (b *board) visit(square [2]int) bool {
	b.tour = append(b.tour, square)
	if len(b.tour) == b.rows*b.cols {
		return true
	}
	exits := b.exits(square)
	slices.SortStableFunc(exits, func(x, y [2]int) int { return len(b.exits(x)) - len(b.exits(y)) })
	return len(exits) > 0 && b.visit(exits[0])
}
