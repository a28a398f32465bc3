package search

import "eightqueens/tools/board"

// These models keep something beside the queens, and so have something to undo.

// What a search does with a mark when it takes a queen back.
const (
	lifted = false
	left   = true
)

// marks is a search that flags the columns and diagonals in use.
func marks(column, falling, rising bool) model {
	return func(w *walk) {
		cols := make([]bool, w.n)
		falls := make([]bool, 2*w.n)
		rises := make([]bool, 2*w.n)
		plan{
			safe: func(_ *walk, r, c int) bool { return !cols[c] && !falls[r-c+w.n] && !rises[r+c] },
			place: func(_ *walk, r, c int) {
				cols[c] = true
				falls[r-c+w.n] = true
				rises[r+c] = true
			},
			lift: func(_ *walk, r, c int) {
				cols[c] = column
				falls[r-c+w.n] = falling
				rises[r+c] = rising
			},
		}.model(w)
	}
}

// grid is a search that flags each attacked square, and clears the flags of a
// lifted queen even where another queen attacks too.
func grid(w *walk) {
	attacked := map[board.Square]bool{}
	set := func(to bool) func(*walk, int, int) {
		return func(_ *walk, row, col int) {
			for down := 1; row+down < w.n; down++ {
				for _, across := range []int{-down, 0, down} {
					attacked[board.Square{Row: row + down, Col: col + across}] = to
				}
			}
		}
	}
	free := func(_ *walk, row, col int) bool { return !attacked[board.Square{Row: row, Col: col}] }
	plan{safe: free, place: set(true), lift: set(false)}.model(w)
}

// littered is a search on a two-dimensional board that never takes a queen off.
func littered(w *walk) {
	var queens []board.Square
	plan{
		safe:  func(_ *walk, row, col int) bool { return clearAbove(queens, row, col) },
		place: func(_ *walk, row, col int) { queens = append(queens, board.Square{Row: row, Col: col}) },
	}.model(w)
}

// clearAbove reports whether none of the queens in earlier rows attacks a square.
func clearAbove(queens []board.Square, row, col int) bool {
	return every(queens, func(s board.Square) bool { return s.Row >= row || !attacks(s, board.Square{Row: row, Col: col}) })
}

// swaps is a search that swaps each remaining column into place, and does not
// swap back: either never, or only when the queen was attacked.
func swaps(backIfAttacked bool) model {
	return func(w *walk) {
		for i := range w.queens {
			w.queens[i] = i
		}
		var search func(row int)
		search = func(row int) {
			if row == w.n {
				w.found(w.queens)
			}
			for i := row; i < w.n; i++ {
				w.queens[row], w.queens[i] = w.queens[i], w.queens[row]
				w.tests++
				if unattacked(w, row, w.queens[row]) {
					w.placed++
					search(row + 1)
				} else if backIfAttacked {
					w.queens[row], w.queens[i] = w.queens[i], w.queens[row]
				}
			}
		}
		search(0)
	}
}
