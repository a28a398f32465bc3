// Package hidden holds the hidden tests of the search with bit masks.
package hidden

import (
	"slices"

	"github.com/stretchr/testify/require"

	"eightqueens/reference/08-bitmask"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

const widest = 27

var whole = search.Solver(func(t *judge.T, n int) search.Answer {
	return search.Answer{Count: judge.Bind(t, bitmask.Count)(n, nil)}
})

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "no prefix", Points: 3, Test: whole.Small, Rules: wholeRules},
	{Name: "prefixes", Points: 3, Needs: []string{"no prefix"}, Test: prefixes, Rules: prefixRules},
	{Name: "prunes", Points: 1, Needs: []string{"no prefix"}, Test: prunes, Rules: []judge.Rule{search.NoPruning}},
	{Name: "searches one branch", Points: 1, Needs: []string{"prefixes", "prunes"}, Test: oneBranch, Rules: []judge.Rule{{
		Mistake: "no-pruning",
		Advice:  "You search the whole tree, and look at the prefix afterwards. Place its queens first, and search only below them.",
	}}},
	{Name: "large boards", Points: 2, Needs: []string{"searches one branch"}, Test: largeBoards, Rules: []judge.Rule{tooNarrow}},
}

func requireRight(t *judge.T, n int, prefix []int) {
	got, want := judge.Bind(t, bitmask.Count)(n, prefix), bitmask.Count(n, prefix)
	if n > 12 { // too large to draw
		search.RequireCount(t, got, want)
	} else if got != want {
		require.Failf(t, "wrong count", "returned %s, want %s.\n\n%v",
			words.Number(got), words.Number(want), search.Picture(n, prefix, search.Clash(prefix)))
	}
}

// prefixes tries every square that the search tests on the small boards, the
// shortest prefixes first. Then it hides a clash early in longer ones.
func prefixes(t *judge.T) {
	for _, n := range []int{4, 1, 2, 5} {
		var tested [][]int
		search.Walk(n, nil, func(queens []int) {
			for col := 0; col < n && len(queens) < n; col++ {
				tested = append(tested, append(slices.Clip(queens), col))
			}
		})
		slices.SortStableFunc(tested, func(a, b []int) int { return len(a) - len(b) })
		for _, prefix := range tested {
			requireRight(t, n, prefix)
		}
	}
	for n := 5; n <= 7; n++ {
		for length := 2; length <= n; length++ {
			prefix := search.RandomSolution(t.Rand, n)[:length]
			requireRight(t, n, prefix)
			prefix[0], prefix[1] = prefix[1], prefix[0]
			requireRight(t, n, prefix)
			prefix[0] = prefix[1]
			requireRight(t, n, prefix)
		}
	}
}

func prunes(t *judge.T) {
	whole.Prunes(t)
	if loop := whole.BusiestLoop(t); loop.Turns >= loop.Squares {
		t.Remark("For n = %d, the loop %s turns %s times, though only %s squares are safe. With a mask of the free squares, you can go straight to those.",
			loop.N, loop.Where, words.Number(loop.Turns), words.Number(loop.Safe))
	}
}

func oneBranch(t *judge.T) {
	const n = 8
	all := whole.Steps(t, n)
	steps := t.Steps(func() { requireRight(t, n, search.RandomSolution(t.Rand, n)[:4]) })
	require.Less(t, steps, all/4, "took %s steps, and the whole tree takes %s. This branch is less than a hundredth of it.",
		words.Number(steps), words.Number(all))
}

func largeBoards(t *judge.T) {
	search.Sizes(t, 7, 10, func(n int) {
		search.Require(t, n, whole(t, n))
		requireRight(t, n, search.RandomSolution(t.Rand, n)[:2])
	})
	for _, n := range []int{11, 12, 13 + t.Rand.IntN(4), 17 + t.Rand.IntN(4), widest} {
		requireRight(t, n, nearlySolved(t, n))
	}
}

// nearlySolved returns a prefix that leaves little to search, however large n is.
func nearlySolved(t *judge.T, n int) []int { return search.RandomSolution(t.Rand, n)[:n-8] }
