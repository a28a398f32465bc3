package search

import (
	"slices"

	"eightqueens/tools/board"
)

// A model is a search with one known mistake in it. Code that agrees with a
// model on every size tried has that mistake, however it is written.
type model func(w *walk)

// A walk is one run of a model.
type walk struct {
	n      int
	queens []int
	boards [][]int
	tests  int   // squares tried
	placed int   // queens placed
	first  *walk // as it stood at the first board
}

func (w *walk) found(queens []int) {
	w.boards = append(w.boards, slices.Clone(queens))
	if w.first == nil {
		first := *w
		w.first = &first
	}
}

func (m model) run(n int) *walk {
	w := &walk{n: n, queens: make([]int, n)}
	m(w)
	return w
}

// right is the search with no mistake. Every check waits for it, so it keeps
// the attacked squares of a row in the bits of an int.
func right(w *walk) {
	var search func(row, cols, falling, rising int)
	search = func(row, cols, falling, rising int) {
		if row == w.n {
			w.found(w.queens)
			return
		}
		for col := range w.n {
			w.tests++
			if queen := 1 << col; queen&(cols|falling|rising) == 0 {
				w.placed++
				w.queens[row] = col
				search(row+1, cols|queen, (falling|queen)<<1, (rising|queen)>>1)
			}
		}
	}
	search(0, 0, 0, 0)
}

// A plan is the recursive search in parts. A part left nil does the right thing.
type plan struct {
	columns func(w *walk, row int) (from, to int)
	safe    func(w *walk, row, col int) bool
	place   func(w *walk, row, col int)
	lift    func(w *walk, row, col int)
	quit    func(w *walk, row int, placed bool) bool // leave the row after this square
	short   int                                      // rows left out at the end
}

func (p plan) model(w *walk) { p.search(w, 0) }

func (p plan) search(w *walk, row int) {
	if row == w.n-p.short {
		w.found(w.queens[:row])
		return
	}
	from, to := 0, w.n
	if p.columns != nil {
		from, to = p.columns(w, row)
	}
	if p.safe == nil {
		p.safe = unattacked
	}
	for col := from; col < to; col++ {
		w.tests++
		safe := p.safe(w, row, col)
		w.queens[row] = col
		if safe {
			w.placed++
			if p.place != nil {
				p.place(w, row, col)
			}
			p.search(w, row+1)
			if p.lift != nil {
				p.lift(w, row, col)
			}
		}
		if p.quit != nil && p.quit(w, row, safe) {
			return
		}
	}
}

func attacks(a, b board.Square) bool { return board.Line(a, b) != "" }

var unattacked = clearOf(attacks)

// clearOf returns the test that no earlier queen attacks a square.
func clearOf(attacks func(a, b board.Square) bool) func(*walk, int, int) bool {
	return func(w *walk, row, col int) bool {
		for r, c := range w.queens[:row] {
			if attacks(board.Square{Row: r, Col: c}, board.Square{Row: row, Col: col}) {
				return false
			}
		}
		return true
	}
}

// moves is a search in which a queen attacks what lies so far down and across.
func moves(attacks func(down, across int) bool) model {
	return squares(func(a, b board.Square) bool { return attacks(b.Row-a.Row, b.Col-a.Col) })
}

func squares(attacks func(a, b board.Square) bool) model { return plan{safe: clearOf(attacks)}.model }

// skips is a search that misses the first or last column in some rows.
func skips(first, last int, in func(row int) bool) model {
	return plan{columns: func(w *walk, row int) (int, int) {
		if in(row) {
			return first, w.n - last
		}
		return 0, w.n
	}}.model
}

// scansAll is a search that compares a queen with later rows too. They start
// at -1, and if clean they are put back to -1 when the search leaves them.
func scansAll(clean bool) model {
	const empty = -1
	return func(w *walk) {
		seen := slices.Repeat([]int{empty}, w.n)
		plan{
			safe: func(_ *walk, row, col int) bool {
				if !clean {
					seen[row] = col
				}
				return !slices.ContainsFunc(board.Squares(seen), func(s board.Square) bool {
					return s.Row != row && attacks(s, board.Square{Row: row, Col: col})
				})
			},
			place: func(_ *walk, row, col int) { seen[row] = col },
			lift: func(_ *walk, row, _ int) {
				if clean {
					seen[row] = empty
				}
			},
		}.model(w)
	}
}

// cursors is the search without recursion. When a row's cursor has run off the
// board, reset says where it is left; the row above then moves on by stride.
func cursors(start, stride int, reset func(n, lastPlaced int) int) model {
	return func(w *walk) {
		w.queens = append([]int{-1}, slices.Repeat([]int{start}, w.n-1)...)
		lastPlaced := slices.Clone(w.queens)
		for row := 0; row >= 0; {
			w.queens[row]++
			if w.queens[row] >= w.n {
				w.queens[row] = reset(w.n, lastPlaced[row])
				row--
				if row >= 0 {
					w.queens[row] += stride - 1
				}
			} else if w.tests++; unattacked(w, row, w.queens[row]) {
				w.placed++
				lastPlaced[row] = w.queens[row]
				if row < w.n-1 {
					row++
				} else {
					w.found(w.queens)
				}
			}
		}
	}
}

func abs(x int) int { return max(x, -x) }
