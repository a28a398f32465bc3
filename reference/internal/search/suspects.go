package search

import (
	"slices"

	"eightqueens/tools/board"
)

// A suspect is a mistake, and the models that have it.
type suspect struct {
	mistake, advice string
	models          []model
}

const readsUnplaced = "You compare a queen with the rows below her too. Those hold no queens yet, only leftovers."

// To recognise another mistake in every queens lesson, add it here.
var suspects = []suspect{
	{"no-diagonal", "No two of your queens share a column, but a diagonal never stops one.", []model{
		moves(func(_, across int) bool { return across == 0 }),
	}},
	{"one-diagonal", `You catch every \ diagonal and miss every / one. An attacker can be on either side, so a difference of columns can be negative.`, []model{
		moves(func(down, across int) bool { return across == 0 || across == down }),
	}},
	{"one-diagonal", `You catch every / diagonal and miss every \ one. An attacker can be on either side, so a difference of columns can be negative.`, []model{
		moves(func(down, across int) bool { return across == 0 || across == -down }),
	}},
	{"no-column", "You catch both diagonals, but let two queens share a column.", []model{
		moves(func(down, across int) bool { return abs(across) == down }),
	}},
	{"adjacent-only", "You only notice a queen in the row just above. A queen attacks from any distance, and one attacker is enough.", []model{
		moves(func(down, across int) bool { return down == 1 && abs(across) <= 1 }),
		moves(func(down, across int) bool { return across == 0 || down == 1 && abs(across) == 1 }),
	}},
	{"diagonal-arithmetic", "Your test for a diagonal also takes in squares that are on none, or misses some that are. " +
		"Try it on paper with two squares such as (0,1) and (1,0), then (0,2) and (3,1).", []model{
		squares(func(a, b board.Square) bool { return a.Col == b.Col || abs(a.Row-a.Col) == abs(b.Row-b.Col) }),
		squares(func(a, b board.Square) bool { return attacks(a, b) || abs(a.Row-a.Col) == abs(b.Row-b.Col) }),
		squares(func(a, b board.Square) bool { return a.Col == b.Col || abs(a.Row-b.Col) == abs(b.Row-a.Col) }),
		moves(func(down, across int) bool { return across == 0 || abs(across/down) == 1 }),
		moves(func(down, across int) bool { return across == 0 || abs(down/across) == 1 }),
	}},
	{"reads-unplaced", readsUnplaced, []model{
		scansAll(false), scansAll(true),
	}},
	{"", "You ask whether the queen is safe before you have put her on the square, so the answer is about the square she was on before.", []model{
		plan{safe: func(w *walk, row, _ int) bool { return unattacked(w, row, w.queens[row]) }}.model,
		func(w *walk) {
			stood := make([]int, w.n)
			plan{
				safe:  func(w *walk, row, _ int) bool { return unattacked(w, row, stood[row]) },
				place: func(_ *walk, row, col int) { stood[row] = col },
			}.model(w)
		},
	}},
	{"base-case", "You stop one row early: the last row never gets a safe queen. Which value of row means that all n are placed?", []model{
		plan{short: 1}.model,
		plan{safe: func(w *walk, row, col int) bool { return row == w.n-1 || unattacked(w, row, col) }}.model,
	}},
	{"skips-column", "You never try one of the edge columns, 0 or n-1, and every solution needs both. Check where each row starts and ends, and whether you move on before the first test.", []model{
		skips(1, 0, func(int) bool { return true }),
		skips(0, 1, func(int) bool { return true }),
	}},
	{"skips-column", "In some rows you never try column 0. Check where each row starts, and whether you move on before the first test.", []model{
		skips(1, 0, func(row int) bool { return row == 0 }),
		skips(1, 0, func(row int) bool { return row > 0 }),
	}},
	{"skips-column", "In row 0 you never try the last column. Check when the search ends.", []model{
		skips(0, 1, func(row int) bool { return row == 0 }),
	}},
	{"stops-early", "You stop at the first solution. After one is found, the search has to go on with the next square.", []model{
		plan{quit: func(w *walk, _ int, _ bool) bool { return w.boards != nil }}.model,
	}},
	{"stops-early", "You try only the first safe square of each row. When it leads nowhere, you must come back and try the next.", []model{
		plan{quit: func(_ *walk, _ int, placed bool) bool { return placed }}.model,
	}},
	{"stops-early", "The queen in row 0 never leaves column 0. The search is over only when row 0 itself has run out of columns.", []model{
		plan{quit: func(_ *walk, row int, _ bool) bool { return row == 0 }}.model,
	}},
	{"bad-pruning", "You give up a whole row at its first attacked square. The squares after it may still be safe.", []model{
		plan{quit: func(_ *walk, _ int, placed bool) bool { return !placed }}.model,
	}},
	{"undo", "A queen that you have taken back still blocks squares. Whatever you mark before going down a row, clear when you come back.", []model{
		marks(left, left, left), marks(left, left, lifted), marks(left, lifted, left), marks(lifted, left, left),
		marks(left, lifted, lifted), marks(lifted, left, lifted), marks(lifted, lifted, left), littered,
	}},
	{"undo", "When you take a queen back, you free squares that another queen still attacks. A square needs a count of its attackers, not a flag.", []model{grid}},
	{"undo", "You swap a column into place and do not swap it back, so later turns of the loop see a shuffled slice.", []model{swaps(false), swaps(true)}},
	{"cursor", "When you come down to a row again, its cursor is still where it stopped last time. A row must start afresh whenever the queen above has moved.", slices.Concat(
		bothStarts(func(n, _ int) int { return n }),
		bothStarts(func(_, lastPlaced int) int { return lastPlaced }),
	)},
	{"cursor", "After you go back up a row, its cursor moves on twice, so one square is never tried.", []model{
		cursors(-1, 2, func(int, int) int { return -1 }),
	}},
}

// bothStarts returns the models in which rows begin at -1, and at Go's zero.
func bothStarts(reset func(n, lastPlaced int) int) []model {
	return []model{cursors(-1, 1, reset), cursors(0, 1, reset)}
}
