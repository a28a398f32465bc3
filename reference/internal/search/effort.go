package search

import (
	"github.com/stretchr/testify/require"

	"eightqueens/tools/judge"
)

// Size 6 has fewer solutions than size 5, but a tree three times as large. So
// code that searches does more there, and code that only handles solutions does
// less. That shows which part of a program is the search, if any is.

// leastGain is the fewest extra steps that a search takes for size 6. Its tree
// has 99 more nodes, and a loop over all the squares turns 11 times more.
const leastGain = 30

// An effort is how the learner's code spends its steps on one size.
type effort struct {
	trace []judge.Event
	gains map[int]int // how much more often than for the size before each site is reached
}

func effortOf(t *judge.T, n int, try func(n int)) effort {
	const limit = 100_000
	t.Forget()
	before := t.Record(limit, func() { try(n - 1) })
	e := effort{t.Record(limit, func() { try(n) }), map[int]int{}}
	for _, event := range e.trace {
		e.gains[event.Site]++
	}
	if len(e.trace) < limit { // otherwise the two cannot be compared, and every step counts
		for _, event := range before {
			e.gains[event.Site]--
		}
	}
	return e
}

// gain adds up the gains of the learner's own sites, and those of imported lessons.
func (e effort) gain(t *judge.T) (own, imported int) {
	for number, gain := range e.gains {
		if _, isOwn := t.Program().Site(number); isOwn {
			own += max(gain, 0)
		} else {
			imported += max(gain, 0)
		}
	}
	return own, imported
}

// Table names answers that are not searched for.
var Table = judge.Rule{
	Mistake: "hard-coded",
	Advice:  "The answers come from a table or a constant. The lesson is the search that finds them.",
}

// RequireSearch ends the test unless some code, imported or not, works harder
// when try is given size 6 than size 5. steps is what each has cost so far.
func RequireSearch(t *judge.T, steps map[int]int, try func(n int)) {
	if steps[6] >= steps[5]+leastGain { // most searches need no closer look
		return
	}
	own, imported := effortOf(t, 6, try).gain(t)
	t.Blame(Table, func() {
		require.GreaterOrEqual(t, own+imported, leastGain,
			"is right, but no part of your code does much more for n = 6 than for n = 5. A search has to: its tree is three times as large.")
	})
}

// SearchesItself checks that the search is the learner's own, and not that of an
// imported lesson.
func (s Solver) SearchesItself(t *judge.T) {
	const halfTree = 80 // the gain of a lean search that also uses the mirror
	own, imported := effortOf(t, 6, func(n int) { s(t, n) }).gain(t)
	t.Blame(judge.Rule{Mistake: "wrapper", Advice: "This lesson is a new way to search, so write the search here. You may still call the functions of lesson 01."}, func() {
		require.GreaterOrEqual(t, own, min(imported, halfTree), "is right, but a lesson that you import does the searching.")
	})
}
