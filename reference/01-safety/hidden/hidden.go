// Package hidden holds the hidden tests of the safety check.
package hidden

import (
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	safety "eightqueens/reference/01-safety"
	"eightqueens/tools/board"
	"eightqueens/tools/judge"
)

// Suite is the lesson's checks. Each holds cases of both answers, so a constant
// passes none.
var Suite = judge.Suite{
	{Name: "Attacks: diagonals", Points: 2, Test: attacksExceptOn("row", "column"), Rules: attacksRules},
	{Name: "Attacks: rows and columns", Points: 1, Test: attacksExceptOn("diagonal"), Rules: attacksRules},
	{Name: "Attacks: large boards", Points: 1, Needs: []string{"Attacks: rows and columns", "Attacks: diagonals"}, Test: attacksLarge, Rules: attacksRules},
	{Name: "Safe: one or two queens", Points: 1, Test: safeTiny, Rules: safeRules},
	{Name: "Safe: diagonals", Points: 1, Test: safeExceptOn("column"), Rules: safeRules},
	{Name: "Safe: columns", Points: 1, Test: safeExceptOn("diagonal"), Rules: safeRules},
	{Name: "Safe: any board", Points: 2, Needs: []string{"Safe: columns", "Safe: diagonals"}, Test: safeAnyBoard, Rules: safeRules},
	{Name: "Safe: large boards", Points: 1, Needs: []string{"Safe: any board"}, Test: safeLarge, Rules: safeRules},
}

// largest is the largest board that the lesson speaks of.
const largest = 20

func requireAttacks(t *judge.T, a, b board.Square) {
	got, want := attacks(t, a, b), board.Line(a, b) != ""
	if got != want {
		picture := board.Picture{N: max(a.Row, a.Col, b.Row, b.Col) + 1, Queens: []board.Square{a, b}, Note: board.Attack(a, b)}
		require.Failf(t, "wrong answer", "returned %v, want %v\n\n%v", got, want, picture)
	}
}

func requireSafe(t *judge.T, queens []int, row int) {
	attacker, attacked := board.Attacker(queens, row)
	if got := judge.Bind(t, safety.Safe)(queens, row); got == attacked {
		queen := board.Square{Row: row, Col: queens[row]}
		picture := board.Picture{N: len(queens), Queens: board.Squares(queens[:row+1]), Note: "no queen above attacks " + queen.String()}
		if attacked {
			picture.Note = board.Attack(attacker, queen)
		}
		require.Failf(t, "wrong answer", "returned %v, want %v\n\n%v", got, !attacked, picture)
	}
}

func on(line string, kinds []string) bool {
	return slices.ContainsFunc(kinds, func(kind string) bool { return strings.HasSuffix(line, kind) })
}

// attacksExceptOn tries every pair of squares of size 4 that is not joined by
// one of the given lines.
func attacksExceptOn(lines ...string) func(*judge.T) {
	return func(t *judge.T) {
		for a, b := range pairs(4) {
			if !on(board.Line(a, b), lines) {
				requireAttacks(t, a, b)
			}
		}
	}
}

// near returns a random column, most often on or beside one of the lines from a.
func near(t *judge.T, a board.Square, row, n int) int {
	for {
		col := a.Col + (t.Rand.IntN(3)-1)*(row-a.Row) + []int{0, 0, 0, 1, -1, t.Rand.IntN(n)}[t.Rand.IntN(6)]
		if col >= 0 && col < n {
			return col
		}
	}
}

// attacksLarge tries every move of a chess board, then the longest lines of each
// larger board, and some squares on or near other lines.
func attacksLarge(t *judge.T) {
	for down := -7; down <= 7; down++ {
		for across := -7; across <= 7; across++ {
			if a := (board.Square{Row: max(0, -down), Col: max(0, -across)}); down != 0 || across != 0 {
				requireAttacks(t, a, board.Square{Row: a.Row + down, Col: a.Col + across})
			}
		}
	}
	for n := 5; n <= largest; n++ {
		corner, far := board.Square{}, board.Square{Row: n - 1, Col: n - 1}
		requireAttacks(t, corner, far)
		requireAttacks(t, board.Square{Row: n - 1}, board.Square{Col: n - 1})
		requireAttacks(t, far, board.Square{Col: n - 1})
		requireAttacks(t, far, board.Square{Row: n - 1})
		requireAttacks(t, far, corner)
		requireAttacks(t, board.Square{Col: n - 1}, board.Square{Row: n - 1})
		requireAttacks(t, board.Square{Row: 1}, far)
		requireAttacks(t, board.Square{Col: 1}, far)
		for range 2 {
			a := board.Square{Row: t.Rand.IntN(n), Col: t.Rand.IntN(n)}
			b := board.Square{Row: t.Rand.IntN(n)}
			b.Col = near(t, a, b.Row, n)
			if a != b {
				requireAttacks(t, a, b)
			}
		}
	}
}

// safeTiny comes first, so that a slip in the loop is not shown under the name of a line.
func safeTiny(t *judge.T) {
	for n := 1; n <= 2; n++ {
		for queens, row := range positions(n, true) {
			if queens[row] < n {
				requireSafe(t, queens, row)
			}
		}
	}
}

// safeExceptOn tries the squares that a search of size 1 to 4 asks about, except
// those attacked along the given line.
func safeExceptOn(line string) func(*judge.T) {
	return func(t *judge.T) {
		for n := 1; n <= 4; n++ {
			for queens, row := range positions(n, true) {
				queen := board.Square{Row: row, Col: queens[row]}
				skipped := slices.ContainsFunc(board.Squares(queens[:row]), func(s board.Square) bool { return on(board.Line(s, queen), []string{line}) })
				if !skipped && queen.Col < n {
					requireSafe(t, queens, row)
				}
			}
		}
	}
}

// safeAnyBoard adds attacks among the earlier rows, column n, and leftovers.
func safeAnyBoard(t *judge.T) {
	for n := 1; n <= 4; n++ {
		for queens, row := range positions(n, n == 4) {
			requireSafe(t, queens, row)
			for _, leftover := range []int{queens[row], -2} {
				if row < n-1 {
					requireSafe(t, append(queens[:row+1], slices.Repeat([]int{leftover}, n-1-row)...), row)
				}
			}
		}
	}
}

// safeLarge puts one queen on or near a line, and keeps the others out of the way.
func safeLarge(t *judge.T) {
	for row := 1; row < 8; row++ { // every two rows of a chess board, on each line
		for above := range row {
			for _, cols := range [][2]int{{row, row}, {above, row}, {row, above}} {
				requireSafe(t, alone(8, board.Square{Row: above, Col: cols[0]}, board.Square{Row: row, Col: cols[1]}), row)
			}
		}
	}
	for n := 5; n <= largest; n++ {
		for _, col := range []int{0, n - 1} {
			requireSafe(t, alone(n, board.Square{Col: col}, board.Square{Row: n - 1}), n-1)
			requireSafe(t, alone(n, board.Square{Col: col}, board.Square{Row: n - 1, Col: n - 1}), n-1)
		}
		requireSafe(t, alone(n, board.Square{Col: 1}, board.Square{Row: n - 1, Col: n - 1}), n-1)
		for range 4 {
			queen := board.Square{Row: 1 + t.Rand.IntN(n-1), Col: t.Rand.IntN(n + 1)}
			other := board.Square{Row: t.Rand.IntN(queen.Row)}
			other.Col = near(t, queen, other.Row, n)
			queens := alone(n, other, queen)
			for row := queen.Row + 1; row < n; row++ {
				queens[row] = t.Rand.IntN(n+3) - 2
			}
			requireSafe(t, queens, queen.Row)
		}
	}
}
