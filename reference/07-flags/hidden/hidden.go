// Package hidden holds the hidden tests of the search with flags.
package hidden

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	flags "eightqueens/reference/07-flags"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/board"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

var (
	whole = search.Solver(func(t *judge.T, n int) search.Answer {
		return search.Answer{Count: count(t, n, nil)}
	})
	wholeRules = whole.CountRules(search.Advice{
		"no-diagonal":         "No two of your queens share a column, but the diagonals never stop one. Do you both set and test their flags?",
		"one-diagonal":        "You catch the diagonals of one slant, and miss all those of the other. One slant goes by row+col, the other by row-col.",
		"diagonal-arithmetic": "Some different diagonals share a flag. (0,1) and (1,0) lie on two \\ diagonals, so row-col must keep its sign. Add to it, to make it an index.",
	})
)

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "no holes", Points: 3, Test: noHoles, Rules: wholeRules},
	{Name: "holes", Points: 3, Needs: []string{"no holes"}, Test: smallBoards, Rules: holeRules},
	{Name: "prunes", Points: 2, Needs: []string{"no holes"}, Test: prunes, Rules: []judge.Rule{search.NoPruning}},
	{Name: "large boards", Points: 2, Needs: []string{"holes", "prunes"}, Test: largeBoards, Rules: wholeRules},
}

// avoiding returns the solutions that have no queen on a closed square.
func avoiding(n int, closed func(square [2]int) bool) (solutions [][]int) {
	for _, queens := range search.Solutions(n) {
		if !slices.ContainsFunc(board.Squares(queens), func(s board.Square) bool { return closed([2]int{s.Row, s.Col}) }) {
			solutions = append(solutions, queens)
		}
	}
	return solutions
}

func solutions(n int, holes [][2]int) [][]int {
	return avoiding(n, func(square [2]int) bool { return slices.Contains(holes, square) })
}

func count(t *judge.T, n int, holes [][2]int) int { return judge.Bind(t, flags.Count)(n, holes) }

func requireRight(t *judge.T, n int, holes [][2]int) {
	got, want := count(t, n, holes), solutions(n, holes)
	if got == len(want) {
		return
	}
	if holes == nil {
		search.Miscount(t, got, len(want), cmp.Or(narrowing(t, n).Below(t, nil, got), search.Existing(want)))
	}
	for i := range holes { // show no more holes than it takes
		fewer := slices.Delete(slices.Clone(holes), i, i+1)
		wrong := false
		if len(fewer) > 0 && t.Aside(func() { wrong = count(t, n, fewer) != len(solutions(n, fewer)) }) && wrong {
			requireRight(t, n, fewer)
		}
	}
	picture := board.Picture{N: n, Note: "# is a hole"}
	for _, h := range holes {
		picture.Queens = append(picture.Queens, board.Square{Row: h[0], Col: h[1]})
	}
	search.Miscount(t, got, len(want), fmt.Sprintf("%s\n\n%s", strings.ReplaceAll(picture.String(), "Q", "#"), search.Existing(want)))
}

// narrowing holds a count to one branch, with holes in the rest of its rows.
func narrowing(t *judge.T, n int) search.Narrowing {
	return search.Narrowing{
		N: n, How: "With holes that leave only the columns %s in the top rows",
		Want: func(prefix []int) int { return search.Beginning(n, prefix...) },
		Count: func(prefix []int) int {
			var holes [][2]int
			for i := range n * len(prefix) {
				if i%n != prefix[i/n] {
					holes = append(holes, [2]int{i / n, i % n})
				}
			}
			return count(t, n, holes)
		},
	}
}

func noHoles(t *judge.T) {
	search.Sizes(t, 1, 7, func(n int) { requireRight(t, n, nil) })
	whole.SearchesItself(t)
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
	for i := range 81 { // every way that two holes can lie to each other, in both orders
		at := [3]int{0, 1, 4}
		requireRight(t, 5, [][2]int{{at[i/27], at[i/9%3]}, {at[i/3%3], at[i%3]}})
	}
	for i := range 5 { // a row or a column fills up with holes
		var row, column [][2]int
		for j := range 5 {
			row = append(row, [2]int{i, j})
			column = append(column, [2]int{j, i})
			requireRight(t, 5, row)
			requireRight(t, 5, column)
		}
	}
	for n := 5; n <= 7; n++ {
		for count := 2; count <= 8; count++ {
			requireRight(t, n, randomHoles(t, n, count))
		}
	}
	requireRight(t, 5, nil) // the holes of one call are not those of the next
	search.Solver(func(t *judge.T, n int) search.Answer {
		return search.Answer{Count: count(t, n, [][2]int{{n - 1, 0}})}
	}).SearchesItself(t)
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
		requireRight(t, n, nil)
		requireRight(t, n, append(randomHoles(t, n, n/2), [2]int{1, n - 1}, [2]int{n - 1, n - 2})) // the far edges
	})
}
