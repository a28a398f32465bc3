package search

import (
	"fmt"
	"slices"

	"github.com/stretchr/testify/require"

	"eightqueens/tools/board"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// Small checks the answers for sizes 1 to 7, in any order, and that they are
// searched for. Then it goes back to a smaller size, and asks for that twice.
func (s Solver) Small(t *judge.T) {
	Sizes(t, 1, 7, func(n int) { Require(t, n, s(t, n)) })
	for range 2 {
		Require(t, 5, s(t, 5))
	}
}

// Large checks the same for sizes 7 to 10.
func (s Solver) Large(t *judge.T) {
	Sizes(t, 7, 10, func(n int) { Require(t, n, s(t, n)) })
}

// InOrder returns a Solver that also requires lexicographic order.
func (s Solver) InOrder() Solver {
	return func(t *judge.T, n int) Answer {
		answer := s(t, n)
		Require(t, n, answer)
		for i, want := range Solutions(n) {
			if got := answer.Boards[i]; !slices.Equal(got, want) {
				require.Failf(t, "out of order", "found the right boards, but %s came before %s.", Text(got), Text(want))
			}
		}
		return answer
	}
}

// Require ends the test unless the answer is every solution of size n, once each.
func Require(t *judge.T, n int, answer Answer) {
	want := Solutions(n)
	if answer.is(want) {
		return
	}
	if answer.Boards == nil {
		Miscount(t, answer.Count, len(want), account(t, n, answer.Count))
	}
	found := "found " + words.Count(answer.Count, "board")
	if answer.Count != len(want) {
		found += ", want " + words.Number(len(want))
	}
	for _, queens := range answer.Boards {
		if flaw := board.Flaw(n, queens); flaw != "" {
			require.Failf(t, "not a solution", "%s. %s is not a solution:\n\n%v", found, Text(queens), Picture(n, queens, flaw))
		}
	}
	got := sorted(answer.Boards)
	for i := 1; i < len(got); i++ {
		require.False(t, slices.Equal(got[i-1], got[i]), "%s. It gave %s more than once.", found, Text(got[i]))
	}
	for i, queens := range want {
		if i == len(got) || !slices.Equal(got[i], queens) {
			require.Failf(t, "missing", "%s. It missed %s:\n\n%v", found, Text(queens), Picture(n, queens, ""))
		}
	}
}

// RequireUnchanged ends the test if a board changed after it was handed over.
func RequireUnchanged(t *judge.T) {
	last := t.Last()
	require.Nil(t, last.Before, "changed a board that you had already handed over, from %s to %s.", Text(last.Before), Text(last.After))
}

// Picture draws queens on a board of size n.
func Picture(n int, queens []int, note string) board.Picture {
	return board.Picture{N: n, Queens: board.Squares(queens), Note: note}
}

// Text writes out a board from the learner's code, which may be absurdly long.
func Text(queens []int) string {
	if len(queens) > 100 {
		return "A slice of " + words.Count(len(queens), "number")
	}
	return fmt.Sprint(queens)
}
