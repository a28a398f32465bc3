// Package hidden holds the hidden tests of the search with flags.
package hidden

import (
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"eightqueens/reference/07-flags"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/board"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

var (
	whole = search.Solver(func(t *judge.T, n int) search.Answer {
		return search.Answer{Count: judge.Bind(t, flags.Count)(n, nil)}
	})
	wholeRules = whole.CountRules(search.Advice{
		"no-diagonal":         "No two of your queens share a column, but the diagonals never stop one. Do you both set and test their flags?",
		"one-diagonal":        "You catch the diagonals of one slant, and miss all those of the other. One slant goes by row+col, the other by row-col.",
		"diagonal-arithmetic": "Some different diagonals share a flag. (0,1) and (1,0) lie on two \\ diagonals, so row-col must keep its sign. Add to it, to make it an index.",
	})
)

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "no holes", Points: 3, Test: whole.Small, Rules: wholeRules},
	{Name: "holes", Points: 3, Needs: []string{"no holes"}, Test: smallBoards, Rules: holeRules},
	{Name: "prunes", Points: 2, Needs: []string{"no holes"}, Test: prunes, Rules: []judge.Rule{search.NoPruning}},
	{Name: "large boards", Points: 2, Needs: []string{"holes", "prunes"}, Test: largeBoards, Rules: wholeRules},
}

// avoiding counts the solutions that have no queen on a closed square.
func avoiding(n int, closed func(square [2]int) bool) (count int) {
	for _, queens := range search.Solutions(n) {
		if !slices.ContainsFunc(board.Squares(queens), func(s board.Square) bool { return closed([2]int{s.Row, s.Col}) }) {
			count++
		}
	}
	return count
}

func requireRight(t *judge.T, n int, holes [][2]int) {
	got := judge.Bind(t, flags.Count)(n, holes)
	want := avoiding(n, func(square [2]int) bool { return slices.Contains(holes, square) })
	if got != want {
		picture := board.Picture{N: n, Note: "# is a hole"}
		for _, h := range holes {
			picture.Queens = append(picture.Queens, board.Square{Row: h[0], Col: h[1]})
		}
		require.Failf(t, "wrong count", "returned %s, want %s.\n\n%s",
			words.Number(got), words.Number(want), strings.ReplaceAll(picture.String(), "Q", "#"))
	}
}

// randomHoles come in no order, and may repeat.
func randomHoles(t *judge.T, n, count int) (holes [][2]int) {
	for range count {
		holes = append(holes, [2]int{t.Rand.IntN(n), t.Rand.IntN(n)})
	}
	return holes
}

func smallBoards(t *judge.T) {
	for _, n := range []int{4, 5, 1} {
		for i := range n * n {
			requireRight(t, n, [][2]int{{i / n, i % n}})
		}
	}
	for i := range 5 {
		next := (i + 1) % 5
		requireRight(t, 5, [][2]int{{i, i}, {i, next}})
		requireRight(t, 5, [][2]int{{next, i}, {i, i}})
		requireRight(t, 5, [][2]int{{i, next}, {i, next}})
	}
	for n := 5; n <= 7; n++ {
		for count := 2; count <= 8; count++ {
			requireRight(t, n, randomHoles(t, n, count))
		}
	}
	requireRight(t, 5, nil) // the holes of one call are not those of the next
}

func prunes(t *judge.T) {
	whole.Prunes(t)
	if loop := whole.BusiestLoop(t); loop.Turns > loop.Squares*3/2 {
		t.Remark("For n = %d, the loop %s turns %s times, to test %s squares. With flags, testing a square needs no loop at all.",
			loop.N, loop.Where, words.Number(loop.Turns), words.Number(loop.Squares))
	}
}

func largeBoards(t *judge.T) {
	search.Sizes(t, 7, 10, func(n int) {
		search.Require(t, n, whole(t, n))
		requireRight(t, n, randomHoles(t, n, n))
	})
}
