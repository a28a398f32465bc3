package search

import (
	"slices"

	"eightqueens/tools/instrument"
	"eightqueens/tools/judge"
)

// telling are the sizes on which mistakes show, and that are quick to run.
var telling = []int{4, 5, 6, 7}

// tracedSteps is enough for the whole search of size 6, in all but the slowest code.
const tracedSteps = 60_000

// follows reports whether the learner's code behaves as m does.
//
// Many mistakes give no boards, or hardly any. Then the answers prove nothing,
// and the code must also have placed as many queens as m.
func (s Solver) follows(t *judge.T, m model) bool {
	walks := map[int]*walk{}
	clues := 0
	for _, n := range telling {
		w, answer := m.run(n), s(t, n)
		for i, queens := range answer.Boards { // a model may leave out the last row
			if len(w.boards) > 0 {
				answer.Boards[i] = queens[:min(len(queens), len(w.boards[0]))]
			}
		}
		if !answer.is(w.boards) {
			return false
		}
		walks[n], clues = w, clues+answer.Count+len(answer.Boards)
	}
	return clues > 4 || s.counts(t, instrument.Func, instrument.Loop, instrument.Branch).match(
		func(n int) int { return walks[n].placed },
		func(n int) int { return walks[n].placed + 1 },                    // with the empty board
		func(n int) int { return walks[n].placed - len(walks[n].boards) }, // without the last row
		func(n int) int { return walks[n].tests },
	)
}

// A tally says how often each site was reached, for a few sizes.
type tally map[int]map[int]int

func (s Solver) counts(t *judge.T, kinds ...instrument.Kind) tally {
	hits := tally{}
	for _, n := range telling[:3] {
		hits[n] = t.Hits(t.Record(tracedSteps, func() { s(t, n) }), kinds...)
	}
	return hits
}

// match reports whether some site was reached, at every size, as often as one
// of the figures says.
func (hits tally) match(figures ...func(n int) int) bool {
	return slices.ContainsFunc(figures, func(figure func(int) int) bool {
		if figure(5)-figure(4) == figure(6)-figure(5) {
			return false // any plain loop over the board would match
		}
		for site := range hits[4] {
			if every(telling[:3], func(n int) bool { return hits[n][site] == figure(n) }) {
				return true
			}
		}
		return false
	})
}

// empty reports whether the learner's code finds nothing at any size.
func (s Solver) empty(t *judge.T) bool {
	return every(telling, func(n int) bool { return s(t, n).Count == 0 })
}

// wrong reports whether size n gives a wrong answer, or none.
func (s Solver) wrong(t *judge.T, n int) bool {
	right := false
	return !t.Returns(func() { right = s.right(t, n) }) || !right
}
