package search

import (
	"slices"

	"eightqueens/tools/judge"
)

// FirstRules returns the rules for a search that stops at its first solution,
// and gives a wrong one. The Solver lists that board, or none.
func (s Solver) FirstRules() []judge.Rule {
	firsts := func(boards func(n int) [][]int) (list [][]int) {
		for _, n := range telling {
			all := boards(n)
			list = append(list, slices.Concat(all[:min(1, len(all))]...))
		}
		return list
	}
	var rules []judge.Rule
	for _, suspect := range suspects {
		rules = append(rules, judge.Rule{Mistake: suspect.mistake, Advice: suspect.advice, Fits: func(t *judge.T) bool {
			got := firsts(func(n int) [][]int { return s(t, n).Boards })
			return len(slices.Concat(got...)) > 0 && !equal(got, firsts(Solutions)) && slices.ContainsFunc(suspect.models, func(m model) bool {
				want := firsts(func(n int) [][]int { return m.run(n).boards })
				return slices.EqualFunc(got, want, func(a, b []int) bool { // a model may leave out the last row
					return (len(a) == 0) == (len(b) == 0) && slices.Equal(a[:min(len(a), len(b))], b)
				})
			})
		}})
	}
	return rules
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
