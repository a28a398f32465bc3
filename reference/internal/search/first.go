package search

import (
	"cmp"
	"slices"

	"eightqueens/tools/judge"
)

// FirstRules returns the rules for a search that stops at its first solution,
// and gives a wrong one. The Solver lists that board, or none.
func (s Solver) FirstRules() []judge.Rule {
	return s.suspectRules(func(w *walk) *walk { return cmp.Or(w.first, w) })
}

// SearchesAll reports whether the steps grow as the whole tree does: steadily,
// size after size. The way to a first solution is long at one size and short at
// the next, and a search in random order does not take the same steps twice.
func (s Solver) SearchesAll(t *judge.T) bool {
	first := s.Steps(t, 5)
	steps := first
	var ratios []float64
	for n := 6; n <= 9; n++ {
		previous := steps
		steps = s.Steps(t, n)
		ratios = append(ratios, float64(steps)/float64(previous))
		if slices.Min(ratios) < 2 || slices.Max(ratios) > 2.5*slices.Min(ratios) {
			return false
		}
	}
	again := func() bool { return abs(s.Steps(t, 9)-steps) < steps/10 }
	return steps > 80*first && again() && again()
}

// ReachesAll reports whether some branch is taken once for each solution.
func (s Solver) ReachesAll(t *judge.T) bool {
	return s.counts(t, judge.Func, judge.Branch).match(func(n int) int { return len(Solutions(n)) })
}

// WalksAll reports whether some loop turns once for each square that the whole
// search tests. One that leaves a row when it has found a solution turns less.
func (s Solver) WalksAll(t *judge.T) bool {
	return s.counts(t, judge.Loop).match(
		func(n int) int { return tree(n).tests },
		func(n int) int { return tree(n).tests + n*len(Solutions(n)) }, // with no return from a full board
	)
}
