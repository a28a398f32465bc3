package search

import (
	"cmp"
	"maps"
	"slices"

	"eightqueens/tools/board"
	"eightqueens/tools/judge"
)

// Advice holds a lesson's own words for some mistakes, by id.
type Advice map[string]string

// A mistake and its mirror image give the same counts, so the advice on a count
// must not take sides.
var eitherSide = Advice{
	"one-diagonal": "You catch the diagonals of one slant, and miss all those of the other.",
	"skips-column": "You never try the first column, or never the last, at least in some rows. Check where each row starts and ends.",
}

// CountRules returns the rules for a function that only counts, with the
// lesson's own advice where it has some.
func (s Solver) CountRules(own Advice) []judge.Rule {
	rules := append(s.Rules(), judge.Rule{
		Mistake: "undo",
		Advice:  "When you move a queen along her row, the square that she left still blocks its lines. Each square must start from the marks that this call was given.",
		Fits:    s.smears,
	})
	for i, rule := range rules {
		rules[i].Advice = cmp.Or(own[rule.Mistake], eitherSide[rule.Mistake], rule.Advice)
	}
	return rules
}

// smears compares only the queens placed: a search with masks tests no squares.
func (s Solver) smears(t *judge.T) bool {
	return s.Agrees(func(n int) int { return len(model(smeared).run(n).boards) })(t) &&
		s.counts(t, judge.Func).match(func(n int) int { return model(smeared).run(n).placed + 1 })
}

// smeared is a search that passes its marks by value, but adds each queen of a
// row to its own copy.
func smeared(w *walk) {
	var stood []board.Square
	plan{
		safe: func(_ *walk, row, col int) bool {
			stood = slices.DeleteFunc(stood, func(s board.Square) bool { return s.Row > row })
			return clearAbove(stood, row, col)
		},
		place: func(_ *walk, row, col int) { stood = append(stood, board.Square{Row: row, Col: col}) },
	}.model(w)
}

// RulesFor returns just the rules for the given mistakes. It is for code that
// leaves the search itself to an earlier lesson.
func (s Solver) RulesFor(mistakes ...string) []judge.Rule {
	return slices.DeleteFunc(s.CountRules(nil), func(rule judge.Rule) bool { return !slices.Contains(mistakes, rule.Mistake) })
}

// Agrees returns the test that the learner's code counts as a faulty model does.
func (s Solver) Agrees(faulty func(n int) int) func(*judge.T) bool {
	return func(t *judge.T) bool {
		return every(telling, func(n int) bool { return s(t, n).Count == faulty(n) })
	}
}

// A Loop is the loop that turned most often in a search of size N.
type Loop struct {
	Where    string
	N, Turns int
	Squares  int // how many the recursive search tests
	Safe     int // and how many of those are safe
}

// BusiestLoop shows where the learner's code spends its steps. That is enough
// for a remark, but proves nothing about how the code is written.
func (s Solver) BusiestLoop(t *judge.T) Loop {
	const n = 6
	loop := Loop{N: n, Squares: tree(n).tests, Safe: tree(n).placed}
	hits := t.Hits(t.Record(tracedSteps, func() { s(t, n) }), judge.Loop)
	for _, number := range slices.Sorted(maps.Keys(hits)) {
		if site, own := t.Program().Site(number); hits[number] > loop.Turns {
			loop.Turns = hits[number]
			loop.Where = "at " + site.Where()
			if !own {
				loop.Where = "in `" + site.Func + "`, which you import,"
			}
		}
	}
	return loop
}

// WithSquareFlags returns the wrong count of a search that keeps a flag for each
// attacked square, which a lesson quotes.
func WithSquareFlags(n int) int { return len(model(grid).run(n).boards) }
