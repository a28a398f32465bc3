// Package hidden holds the hidden tests of the mirror and the eight images.
package hidden

import (
	"fmt"
	"math/rand/v2"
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
	for n := 1; n <= 8; n++ {
		boards = append(boards, search.Solutions(n)...)
	}
	fixed := rand.New(rand.NewPCG(0, 0)) // from size 11, columns have two digits
	for n := 9; n <= 12; n++ {
		for range 12 {
			boards = append(boards, search.RandomSolution(fixed, n))
		}
		boards = append(boards, search.RandomSolution(t.Rand, n))
	}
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

// families returns the solutions that are their own least image.
func families(n int) (least [][]int) {
	for _, queens := range search.Solutions(n) {
		if slices.Equal(queens, all.least(queens).of(queens)) {
			least = append(least, queens)
		}
	}
	return least
}

func requireDistinct(t *judge.T, n int) {
	got, want := distincts(t, n).Count, families(n)
	switch {
	case got == len(want):
	case want == nil:
		search.Miscount(t, got, 0, search.Existing(nil))
	default:
		search.Miscount(t, got, len(want), fmt.Sprintf("This size has %s. Canonical turns every one into %s.",
			words.Count(len(search.Solutions(n)), "solution"), oneOf(want)))
	}
}

func oneOf(boards [][]int) string {
	if len(boards) == 1 {
		return search.Some(boards)
	}
	return "one of " + search.Some(boards)
}

// distinct asks less than search.Sizes does: most of its steps may go on turning
// solutions over, and few on the search.
func distinct(t *judge.T) {
	steps := map[int]int{}
	for n := 1; n <= 10 && (n <= 8 || steps[n-1] < search.Affordable); n++ {
		steps[n] = t.Steps(func() { requireDistinct(t, n) })
		require.False(t, lookedUp(n, steps[n]), "is right, but took only %s: too few for a search.", words.Count(steps[n], "step"))
	}
	search.RequireSearch(t, steps, func(n int) { requireDistinct(t, n) })
	requireDistinct(t, 5) // once more, after the others
}

// lookedUp reports whether there were fewer steps than solutions, at a size where that tells.
func lookedUp(n, steps int) bool { return n >= 7 && steps < len(search.Solutions(n)) }
