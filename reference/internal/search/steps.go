package search

import (
	"github.com/stretchr/testify/require"

	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// Affordable is the number of steps after which a check tries no larger size.
// Slow code is still right code, and is not kept running to prove it.
const Affordable = 10_000_000

// Sizes calls try with each size, as far as is affordable, and requires that
// the learner's code searches.
func Sizes(t *judge.T, from, to int, try func(n int)) {
	steps := map[int]int{}
	for n := from; n <= to && (n <= 8 || steps[n-1] < Affordable); n++ {
		steps[n] = t.Steps(func() { try(n) })
		require.True(t, searches(steps, n), "is right, but took only %s: too few for a search.", words.Count(steps[n], "step"))
	}
	if from <= 5 && to >= 6 {
		RequireSearch(t, steps, try)
	}
}

// searches reports whether the steps of size n have grown as those of a search
// must. The trees of sizes 4, 6 and 7 have 17, 153 and 552 nodes. Size 6 is not
// held against size 5, which has more solutions to deal with.
func searches(steps map[int]int, n int) bool {
	if n == 6 {
		return steps[6] >= steps[4]+50
	}
	return n < 6 || steps[n] > max(steps[n-1], 150)
}

// Steps returns what size n costs the learner's code.
func (s Solver) Steps(t *judge.T, n int) int { return t.Steps(func() { s(t, n) }) }

// Prunes checks that the search gives up a board at its first attack.
//
// Right solvers differ a hundredfold in steps, so no count separates them from
// the rest, but growth does. Two sizes up, a pruned search takes 15 to 40 times
// the steps, and one that tries every permutation at least 72 times.
func (s Solver) Prunes(t *judge.T) {
	steps := map[int]int{}
	grows := func(n, limit int) {
		steps[n-1], steps[n] = s.Steps(t, n-1), s.Steps(t, n)
		require.LessOrEqual(t, steps[n], limit*steps[n-2],
			"took %s steps, %d times as many as for n = %d. A search that prunes takes about 25 times as many.",
			words.Number(steps[n]), steps[n]/steps[n-2], n-2)
	}
	steps[5] = s.Steps(t, 5)
	grows(7, 150) // spares a search of all n^n boards the larger sizes
	grows(9, 55)
}

// NoPruning names a failure of Prunes.
var NoPruning = judge.Rule{
	Mistake: "no-pruning",
	Advice: "Your answers are right, but your steps grow as they do in a search that goes on from attacked queens. " +
		"Test each queen as you place her, and go on to the next row only if she is safe.",
}
