// Package hidden holds the hidden tests of the mirror and the eight images.
package hidden

import (
	"slices"

	"github.com/stretchr/testify/require"

	"eightqueens/reference/09-symmetry"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

var (
	counts     = search.Counts(symmetry.Count)
	countRules = counts.BranchRules()
	distincts  = search.Counts(symmetry.Distinct)
)

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "Count: small boards", Points: 2, Test: counts.Small, Rules: countRules},
	{Name: "Count: large boards", Points: 1, Needs: []string{"Count: small boards"}, Test: counts.Large, Rules: countRules},
	{Name: "Count: half the work", Points: 2, Needs: []string{"Count: small boards"}, Test: halfTheWork},
	{Name: "Canonical", Points: 3, Test: canonical, Rules: canonicalRules},
	{Name: "Distinct", Points: 2, Needs: []string{"Canonical"}, Test: distinct, Rules: distinctRules},
}

func halfTheWork(t *judge.T) {
	for _, n := range []int{8, 7} {
		branches, tree := counts.Branches(t, n), search.Nodes(n, nil)
		branches.RequireBuiltOnBitmask(t, n)
		require.LessOrEqual(t, branches.Nodes, tree*2/3,
			"is right, but has bitmask.Count search %s nodes, and the whole tree has %s. About half of it is enough: the mirror tells you what the rest holds.",
			words.Number(branches.Nodes), words.Number(tree))
	}
}

func canonical(t *judge.T) {
	var boards [][]int
	for n := 1; n <= 7; n++ {
		boards = append(boards, search.Solutions(n)...)
	}
	for i := range 15 {
		boards = append(boards, search.RandomSolution(t.Rand, 8+i/5))
	}
	boards = append(boards, search.RandomSolution(t.Rand, 11), search.RandomSolution(t.Rand, 12))
	for _, queens := range boards {
		got := judge.Bind(t, symmetry.Canonical)(queens)
		least := all.least(queens)
		if want := least.of(queens); !slices.Equal(got, want) {
			stranger := ""
			if !slices.ContainsFunc(all, func(i image) bool { return slices.Equal(i.of(queens), got) }) {
				stranger = ", which is none of its images"
			}
			require.Failf(t, "wrong image", "returned %s%s. The least is %s:\n\n%v",
				search.Text(got), stranger, search.Text(want), search.Picture(len(want), want, "the board "+least.name))
		}
	}
}

// families counts the solutions that are their own least image.
func families(n int) (count int) {
	for _, queens := range search.Solutions(n) {
		if slices.Equal(queens, all.least(queens).of(queens)) {
			count++
		}
	}
	return count
}

// distinct asks less than search.Sizes does: most of its steps may go on turning
// solutions over, and few on the search.
func distinct(t *judge.T) {
	for n, steps := 1, 0; n <= 10 && (n <= 8 || steps < search.Affordable); n++ {
		steps = t.Steps(func() { search.RequireCount(t, distincts(t, n).Count, families(n)) })
		require.False(t, lookedUp(n, steps), "is right, but took only %s: too few for a search.", words.Count(steps, "step"))
	}
}

// lookedUp reports whether there were fewer steps than solutions, at a size where that tells.
func lookedUp(n, steps int) bool { return n >= 7 && steps < len(search.Solutions(n)) }
