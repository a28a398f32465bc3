package hidden

import (
	"math/rand/v2"
	"slices"

	"eightqueens/tools/judge"
)

// The rules ask about the same grids whatever the seed.
func fixed() *rand.Rand { return rand.New(rand.NewPCG(0, 0)) }

var sample = newSearch(Example, 1).run().solution

// A finder is Solve or Count, as the rules that they share see it.
type finder struct {
	finds   func(t *judge.T, g grid) bool // it comes up with a solution of g
	invents func(t *judge.T, g grid) bool // it comes up with one that is none
	forgets func(t *judge.T, u unit) bool // it leaves out one rule of the game
}

var (
	solves = finder{invents: solvesWrongly, forgets: clashesOnlyIn, finds: func(t *judge.T, g grid) bool {
		answer, ok := solve(t, g)
		return ok && (g.flawIn(answer).text == "" || g.count(1) == 0)
	}}
	counts = finder{invents: countsTooMany, forgets: countsWithout, finds: func(t *judge.T, g grid) bool { return count(t, g, 1) > 0 }}
)

func solvesWrongly(t *judge.T, g grid) bool {
	answer, ok := solve(t, g)
	return ok && g.flawIn(answer).text != ""
}

func countsTooMany(t *judge.T, g grid) bool { return count(t, g, 50) > g.count(50) }

func (f finder) steps(t *judge.T, g grid) int { return t.Steps(func() { f.finds(t, g) }) }

// failsJustAt returns the Fits for code that can fill a lone empty cell, except
// in certain places.
func (f finder) failsJustAt(there func(c cell) bool) func(*judge.T) bool {
	return func(t *judge.T) bool {
		probes := append(sample.holding(1)[:2], sample.holding(9)[:2]...)
		for _, c := range append(probes, 0, 4, 8, 10, 20, 36, 40, 44, 72, 76, 80) {
			if f.finds(t, sample.with(c, 0)) == there(c) {
				return false
			}
		}
		return true
	}
}

func (f finder) nearlyFullRules(own ...judge.Rule) []judge.Rule {
	const edge = " is never filled. Check where your search for an empty cell starts and ends."
	return slices.Concat(own, f.forgetfulRules(), []judge.Rule{
		{Mistake: "skips-column", Fits: f.failsJustAt(func(c cell) bool { return sample.at(c) == 9 }),
			Advice: "You can write every digit but 9. The digits run from 1 to 9, and `range 9` runs from 0 to 8."},
		{Mistake: "skips-column", Fits: f.failsJustAt(func(c cell) bool { return sample.at(c) == 1 }),
			Advice: "You can write every digit but 1. Where does your loop over the digits start?"},
		{Mistake: "skips-column", Fits: f.failsJustAt(func(c cell) bool { return c.col() == 8 }), Advice: "The last column" + edge},
		{Mistake: "skips-column", Fits: f.failsJustAt(func(c cell) bool { return c.row() == 8 }), Advice: "The last row" + edge},
		{Mistake: "base-case", Fits: f.failsJustAt(func(c cell) bool { return c == cells-1 }),
			Advice: "You stop one cell early. The grid is complete after the last cell, not at it."},
		{Mistake: "bad-pruning", Fits: f.failsJustAt(func(c cell) bool { return sample.at(c) != 1 }),
			Advice: "You give up a cell at the first digit that does not fit. A later digit still may."},
		{Mistake: "checks-self", Fits: f.checksSelf,
			Advice: "The very first given seems to clash: you compare its cell with itself. Leave that cell out, or empty it while you test."},
		{Fits: f.onlyFirstBox,
			Advice: "You are right in the top left box, but not in the others. Work out on paper where your box for the cell (4,7) begins. It should be (3,6)."},
	})
}

// onlyFirstBox reports whether a lone empty cell is always filled in the top left
// box, and often not in the middle one.
func (f finder) onlyFirstBox(t *judge.T) bool {
	filled := func(box int) (n int) {
		for c := range cells {
			if c.groups()[boxes] == box && f.finds(t, sample.with(c, 0)) {
				n++
			}
		}
		return n
	}
	return filled(0) == 9 && filled(4) < 6
}

// checksSelf looks for a search that gives up at the first given, just when a
// helper's loop has come to that given's own cell.
func (f finder) checksSelf(t *judge.T) bool {
	turns := func(g grid) int { // of the last loop to run, or 0 if the search went further
		found := false
		trace := t.Record(200, func() { found = f.finds(t, g) })
		loops := t.Hits(trace, judge.Loop)
		if !found && len(trace) < 200 && len(loops) > 1 {
			for _, event := range slices.Backward(trace) {
				if turns := loops[event.Site]; turns > 0 {
					return turns
				}
			}
		}
		return 0
	}
	return turns(sample) == 1 && turns(sample.without(func(c cell) bool { return c < 20 })) == 3 // the first given is (2,2)
}

// searchesAll reports whether the steps show that every solution is searched for.
// Both grids have two empty rows, but the second has one solution.
func (f finder) searchesAll(t *judge.T) bool {
	many := manyWays(fixed())
	one := sample.without(func(c cell) bool { return c.row()%8 == 0 })
	none := sample.with(0, 0)
	setUp := f.steps(t, none)
	work := f.steps(t, one) - setUp
	reads := func(c cell) bool { return f.steps(t, sample.with(c, 0)) != f.steps(t, sample) } // it did not give up before that cell
	return work > 0 && f.steps(t, many)-setUp > max(3*work, 10*ways) && reads(40) && reads(cells-1)
}

// comesBackEmpty reports whether Solve says true, and returns the puzzle itself.
func comesBackEmpty(t *judge.T) bool {
	return !slices.ContainsFunc([]grid{sample.with(0, 0), sample.with(40, 0), twoWays(fixed())}, func(g grid) bool {
		answer, ok := solve(t, g)
		return !ok || answer != g
	})
}

func saysNo(t *judge.T, g grid) bool {
	_, ok := solve(t, g)
	return !ok
}

var solveRules = []judge.Rule{
	{Mistake: "does-not-stop", Fits: func(t *judge.T) bool {
		return solves.finds(t, sample) && (comesBackEmpty(t) || saysNo(t, sample.with(0, 0)) && saysNo(t, twoWays(fixed()))) && solves.searchesAll(t)
	}, Advice: "Your search fills the grid, but then goes on through every other way to fill it, and the solution is lost. Each call must tell its caller \"found one\", and that caller must then return at once."},
	{Mistake: "lost-result", Fits: func(t *judge.T) bool {
		return comesBackEmpty(t) && solves.steps(t, twoWays(fixed())) > solves.steps(t, sample.with(0, 0)) && saysNo(t, deadEnd(sample)) && !solves.searchesAll(t)
	}, Advice: "You find a solution, but return the puzzle as it was. An array is copied when you pass it, so a helper may be filling its own copy. Or do you empty the cell again before you pass \"found one\" up?"},
	{Mistake: "base-case", Fits: func(t *judge.T) bool {
		return saysNo(t, sample) && saysNo(t, sample.with(0, 0)) && solves.searchesAll(t)
	},
		Advice: "You fill the whole grid, and then answer no. A grid with no empty cell left is a solution."},
}

var lostCount = judge.Rule{
	Fits: func(t *judge.T) bool {
		return !counts.finds(t, sample) && !counts.finds(t, sample.with(0, 0)) && counts.searchesAll(t)
	},
	Advice: "Your search reaches full grids, but the count stays 0. Does a full grid count as one? And does that get back to the caller, or only into a copy of an int?",
}
