package hidden

import (
	"slices"

	"eightqueens/tools/judge"
)

// stripes are the grids that show a forgotten rule.
func stripes() (grids []grid) {
	for row := range 3 {
		g := striped(sample, 4*row)
		grids = append(grids, g, g.transposed())
	}
	return grids
}

// guesses are the grids on which a search has to take back a wrong digit.
func guesses() (grids []grid) {
	for rng := fixed(); len(grids) < 6; {
		g := tricky(rng)
		grids = append(grids, g, g.mirrored())
	}
	return grids
}

func (f finder) forgetfulRules() []judge.Rule {
	forgets := func(u unit) func(*judge.T) bool {
		return func(t *judge.T) bool { return !f.fillsBlindly(t) && f.forgets(t, u) }
	}
	return []judge.Rule{
		{Mistake: "no-column", Fits: forgets(columns), Advice: "You look along rows and in boxes, but let a digit stand twice in a column."},
		{Mistake: "no-column", Fits: forgets(rows), Advice: "You look down columns and in boxes, but let a digit stand twice in a row."},
		{Fits: forgets(boxes), Advice: "You look along rows and down columns, but let a digit stand twice in a box. Each cell lies in one box of three by three."},
	}
}

// puzzleRules returns the rules for code that can fill one cell, but not many.
func (f finder) puzzleRules(own ...judge.Rule) []judge.Rule {
	return slices.Concat(own, f.forgetfulRules(), []judge.Rule{
		{Mistake: "no-pruning", Fits: f.fillsBlindly,
			Advice: "You fill all the empty cells before you look for clashes. Test each digit as you write it, and go on only if it fits."},
		{Mistake: "undo", Fits: func(t *judge.T) bool { return t.Resumes(f.stumble(t)) },
			Advice: "You are right until a guess has to be taken back. When you come back from one, is the cell empty again, and is just what you marked cleared?"},
		{Mistake: "stops-early", Fits: f.neverComesBack,
			Advice: "You try only the first digit that fits a cell. When it leads nowhere, you must come back and try the next."},
		{Fits: func(t *judge.T) bool { return !f.finds(t, twoWays(fixed())) && f.knowsTheRules(t) },
			Advice: "You fill the cells that have one candidate, but never guess. When every empty cell has several, choose one, explore, and undo."},
	})
}

// findsAll reports whether each grid is solved, and its mirror too.
func (f finder) findsAll(t *judge.T, grids ...grid) bool {
	return !slices.ContainsFunc(grids, func(g grid) bool { return !f.finds(t, g) || !f.finds(t, g.mirrored()) })
}

// knowsTheRules reports whether the code accepts no grid that breaks a rule, and
// fills those in which no guess can go wrong.
func (f finder) knowsTheRules(t *judge.T) bool {
	rng := fixed()
	return f.findsAll(t, append(blindSpots(rng), plain(rng), plain(rng), plain(rng))...) &&
		!slices.ContainsFunc(slices.Concat(blindSpots(rng), diagonalSpots(rng), stripes(), guesses()), func(g grid) bool { return f.invents(t, g) })
}

func (f finder) fillsBlindly(t *judge.T) bool {
	return fillsBlindly(t, func(t *judge.T, g grid) { f.finds(t, g) })
}

// traced is enough steps for a small puzzle, in all but the slowest code.
const traced = 50_000

// stumble returns the steps of a search that knows the rules of the game, and
// fails where it has to take back a guess. For any other code it returns nil.
func (f finder) stumble(t *judge.T) []judge.Event {
	if !f.findsAll(t, twoWays(fixed())) || f.fillsBlindly(t) || !f.knowsTheRules(t) {
		return nil
	}
	for _, g := range guesses() {
		if !f.finds(t, g) {
			return t.Record(traced, func() { f.finds(t, g) })
		}
	}
	return nil
}

func (f finder) neverComesBack(t *judge.T) bool {
	trace := f.stumble(t)
	_, _, recurses := t.Recursion(trace)
	return recurses && len(trace) < traced && !t.Resumes(trace)
}

// clashesOnlyIn reports whether Solve fills each grid, and breaks just one rule.
func clashesOnlyIn(t *judge.T, forgotten unit) bool {
	broken := false
	for _, g := range stripes() {
		answer, ok := solve(t, g)
		for u := range noUnit {
			if !ok || answer.twins(u) != nil && u != forgotten {
				return false
			}
		}
		broken = broken || answer.twins(forgotten) != nil
	}
	return broken
}

// countsWithout reports whether Count agrees with a search that leaves out a rule.
func countsWithout(t *judge.T, forgotten unit) bool {
	const limit = 50
	return !slices.ContainsFunc(stripes(), func(g grid) bool {
		model := newSearch(g, limit)
		model.ignore = forgotten
		return count(t, g, limit) != model.run().found
	})
}

var countsOne = judge.Rule{
	Mistake: "stops-early",
	Advice:  "You stop at the first solution. Count has to undo, and search on, until it reaches the limit.",
	Fits: func(t *judge.T) bool {
		many := manyWays(fixed())
		steps := func(limit int) int { return t.Steps(func() { count(t, many, limit) }) }
		return count(t, twoWays(fixed()), 50) == 1 && count(t, many, 50) == 1 && steps(50) <= steps(1)*11/10 && !counts.searchesAll(t) &&
			!slices.ContainsFunc(guesses(), func(g grid) bool { return count(t, g, 50) != 1 })
	},
}

func (f finder) givensRules() []judge.Rule {
	return []judge.Rule{{
		Mistake: "givens",
		Advice:  "You find a solution although two givens clash. Before the search starts, test every given against its row, its column and its box.",
		Fits: func(t *judge.T) bool {
			return slices.ContainsFunc(clashing(fixed()), func(g grid) bool { return f.finds(t, g) })
		},
	}}
}

var limitRules = []judge.Rule{{
	Mistake: "does-not-stop",
	Advice:  "You search on after you have found limit solutions. Every waiting call has to learn that there are enough, and return at once.",
	Fits: func(t *judge.T) bool {
		g := manyWays(fixed())
		for limit := 1; limit < ways; limit++ {
			if got := count(t, g, limit); got != limit {
				return got > limit
			}
		}
		return ignoresLimit(t, g)
	},
}}
