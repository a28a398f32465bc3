// Package hidden holds the hidden tests of sudoku.
package hidden

import (
	"fmt"
	"slices"

	"github.com/stretchr/testify/require"

	sudoku "eightqueens/reference/14-sudoku"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "Solve: nearly full", Points: 1, Test: nearlyFull(requireSolve), Rules: solves.nearlyFullRules(solveRules...)},
	{Name: "Solve: puzzles", Points: 3, Needs: []string{"Solve: nearly full"}, Test: solvesPuzzles, Rules: solves.puzzleRules()},
	{Name: "Solve: clashing givens", Points: 1, Needs: []string{"Solve: puzzles"}, Test: clashes(requireSolve), Rules: solves.givensRules()},
	{Name: "Count: nearly full", Points: 1, Test: nearlyFull(requireCount), Rules: counts.nearlyFullRules(lostCount)},
	{Name: "Count: puzzles", Points: 2, Needs: []string{"Count: nearly full"}, Test: countsPuzzles, Rules: counts.puzzleRules(countsOne)},
	{Name: "Count: clashing givens", Points: 1, Needs: []string{"Count: puzzles"}, Test: clashes(requireCount), Rules: counts.givensRules()},
	{Name: "Count: limit", Points: 1, Needs: []string{"Count: puzzles"}, Test: stopsAtLimit, Rules: limitRules},
}

// budget is ample for a slow search in an unlucky order. The smaller puzzles
// before this one are no guide to what that costs.
func (g grid) budget() int {
	empty := len(g.holding(0))
	return 400_000 * empty * empty
}

func solve(t *judge.T, g grid) (grid, bool) {
	t.Budget = g.budget()
	return judge.Bind(t, sudoku.Solve)(g)
}

func count(t *judge.T, g grid, limit int) int {
	t.Budget = g.budget()
	return judge.Bind(t, sudoku.Count)(g, limit)
}

func requireSolve(t *judge.T, g grid) {
	answer, ok := solve(t, g)
	fault := g.fault(answer, ok)
	require.Empty(t, fault, "%s", fault)
}

// fault says what is wrong with a result of Solve, worded to follow the call, or
// returns "".
func (g grid) fault(answer grid, ok bool) string {
	flaw := g.flawIn(answer)
	switch {
	case ok && flaw.text == "", !ok && g.count(1) == 0:
		return ""
	case !ok:
		return "returned false, but there is a solution." + g.explained()
	case g.clash().text != "":
		return "returned true, but there is no solution." + g.explained()
	}
	return "returned true, but " + flaw.text + "." + picture(g.lines("given", nil), answer.lines("returned", flaw.cells))
}

// explained draws g with its clash, or beside a solution, to follow a sentence.
func (g grid) explained() string {
	if clash := g.clash(); clash.text != "" {
		return " The givens clash: " + clash.text + "." + picture(g.lines("given", clash.cells))
	}
	s := newSearch(g, 2).run()
	switch {
	case len(s.empty) == 0:
		return " The grid is full, and breaks no rule." + picture(g.lines("given", nil))
	case s.found == 1:
		return picture(g.lines("given", nil), s.solution.lines("the only solution", nil))
	case s.found > 1:
		other := newSearch(g, 1).run().solution
		differ := slices.DeleteFunc(g.holding(0), func(c cell) bool { return s.solution.at(c) == other.at(c) })
		return " Another solution differs from this one in the marked cells." + picture(g.lines("given", nil), s.solution.lines("a solution", differ))
	case s.tightestFirst(s.empty) == 0:
		return fmt.Sprintf(" No digit fits %v.", s.empty[0]) + picture(g.lines("given", s.empty[:1]))
	}
	return fmt.Sprintf(" Each digit that fits %v leads to a cell that no digit fits.", s.empty[0]) + picture(g.lines("given", s.empty[:1]))
}

func requireCount(t *judge.T, g grid) { requireCountUpTo(t, g, 50) }

func requireCountUpTo(t *judge.T, g grid, limit int) {
	if got, want := count(t, g, limit), g.count(limit); got != want {
		evidence := g.explained()
		if g.count(limit+1) > limit {
			evidence = " The grid has more solutions than the limit, so the limit is the answer." + picture(g.lines("given", nil))
		}
		require.Failf(t, "wrong count", "returned %s, want %d.%s", words.Number(got), want, evidence)
	}
}

// nearlyFull tries no empty cell, then each cell in turn, then one that no digit fits.
func nearlyFull(requireRight func(*judge.T, grid)) func(*judge.T) {
	return func(t *judge.T) {
		full := solved(t.Rand)
		requireRight(t, full)
		for c := range cells {
			requireRight(t, full.with(c, 0))
		}
		requireRight(t, deadEnd(full))
	}
}

// puzzles tries each kind of puzzle, from few empty cells to many.
func puzzles(t *judge.T, requireRight func(*judge.T, grid)) {
	requireRight(t, twoWays(t.Rand))
	require.False(t, fillsBlindly(t, requireRight), "is right, but took %s steps for four empty cells. At this rate, a real puzzle would never end.", words.Number(t.Last().Steps))
	for _, g := range slices.Concat(blindSpots(t.Rand), diagonalSpots(t.Rand)) {
		requireRight(t, g)
	}
	requireRight(t, manyWays(t.Rand))
	for range 3 {
		g := tricky(t.Rand)
		t.Showcase = true // a search has to guess here
		requireRight(t, g)
		t.Showcase = false
		requireRight(t, spoilt(g))
	}
	for row := range 3 {
		g := striped(solved(t.Rand), 4*row)
		requireRight(t, g)
		requireRight(t, g.transposed())
	}
	requireRight(t, ordinary(t.Rand, MostEmpty-5))
	requireRight(t, ordinary(t.Rand, MostEmpty))
}

// fillsBlindly reports whether each empty cell multiplies the steps. Four cells
// cost a search that prunes at most ten times as much as one.
func fillsBlindly(t *judge.T, ask func(*judge.T, grid)) bool {
	fives := sample.holding(5) // reached as late from 9 down as from 1 up
	g := sample.with(fives[0], 0)
	one := t.Steps(func() { ask(t, g) })
	return t.Steps(func() { ask(t, g.with(fives[1], 0).with(fives[2], 0).with(fives[3], 0)) }) > max(100*one, 20_000)
}

// solvesPuzzles also mirrors each puzzle, so that no first guess is lucky in both.
func solvesPuzzles(t *judge.T) {
	puzzles(t, func(t *judge.T, g grid) {
		requireSolve(t, g)
		requireSolve(t, g.mirrored())
	})
	remarkOnOrder(t)
}

func countsPuzzles(t *judge.T) { puzzles(t, requireCount) }

func clashes(requireRight func(*judge.T, grid)) func(*judge.T) {
	return func(t *judge.T) {
		for _, g := range clashing(t.Rand) {
			requireRight(t, g)
		}
	}
}

func stopsAtLimit(t *judge.T) {
	for limit := 1; limit <= 3; limit++ {
		requireCountUpTo(t, twoWays(t.Rand), limit)
	}
	g := manyWays(t.Rand)
	for limit := 1; limit <= ways+1; limit++ {
		requireCountUpTo(t, g, limit)
	}
	require.False(t, ignoresLimit(t, g), "is right, but took about as many steps as it takes to count all %d solutions.%s", ways, g.explained())
}

// ignoresLimit reports whether finding 2 of the solutions of a manyWays saves
// next to nothing. It should save half of the search, or more.
func ignoresLimit(t *judge.T, g grid) bool {
	setUp := t.Steps(func() { count(t, sample.with(0, 0), 2) })
	for range 5 { // a search in random order may be unlucky
		all := t.Steps(func() { count(t, g, ways+1) })
		if saved := all - t.Steps(func() { count(t, g, 2) }); saved > max(3*ways, (all-setUp)/10) {
			return false
		}
	}
	return true
}
