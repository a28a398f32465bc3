package hidden

import (
	"slices"

	"github.com/stretchr/testify/require"

	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// First may search for its board, or compute it by a formula. Either can be
// quick, so it counts as a table only when nothing speaks for one of those.

var table = judge.Rule{
	Mistake: "hard-coded",
	Advice:  "Your boards come from a table. First has to work its board out, as a search does.",
}

// requireWork ends the test if a board took too few steps to have been built.
func requireWork(t *judge.T, n, steps int) {
	t.Blame(table, func() {
		require.True(t, n < 8 || steps > n/4, "is right, but took only %s: too few to place %d queens.", words.Count(steps, "step"), n)
	})
}

// requireNoTable ends the test if First only copies or checks boards that it has.
func requireNoTable(t *judge.T, steps [largest + 1]int) {
	if backtracks(steps) || followsPattern(t, steps[largest]) {
		return
	}
	const beyond, busy = 50, 5_000
	solved := false
	t.Aside(func() {
		t.Returns(func() { t.Record(busy, func() { solved = solves(t, beyond) }) })
		solved = solved || len(t.Last().Trace) == busy // it is hard at work
	})
	t.Blame(table, func() {
		require.True(t, solved, "is right, but its steps show no search, and First(%d) gives up at once.", beyond)
	})
}

// backtracks reports whether the steps jump about from size to size. The way to a
// first solution is long at one size and short at the next.
func backtracks(steps [largest + 1]int) bool {
	for n := 10; n <= largest; n++ {
		if ratio := float64(steps[n]) / float64(steps[n-1]); ratio < 0.9 || ratio > 1.6 {
			return true
		}
	}
	return false
}

// followsPattern reports whether the largest board is built in a pass or two, and
// has a third of its queens at one distance from the queen two rows up.
func followsPattern(t *judge.T, steps int) bool {
	answer := first(t, largest)
	requireOne(t, largest, answer)
	var distances [largest]int
	for row, col := range answer.Boards[0][2:] {
		distances[(col-answer.Boards[0][row]+largest)%largest]++
	}
	return steps <= 6*largest && slices.Max(distances[:]) >= largest/3
}
