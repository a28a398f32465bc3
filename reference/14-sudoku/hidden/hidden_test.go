package hidden

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/reference/14-sudoku"
)

func TestAnySolutionWillDo(t *testing.T) {
	g := sample.without(func(c cell) bool { return c.row() < 2 })
	other := sample
	other[0], other[1] = other[1], other[0]
	assert.Empty(t, g.fault(sample, true))
	assert.Empty(t, g.fault(other, true))
	assert.Empty(t, deadEnd(sample).fault(grid{{-1}}, false), "with false, the grid does not matter")
}

func TestFaults(t *testing.T) {
	swapped := func(a, b cell) grid { return sample.with(a, sample.at(b)).with(b, sample.at(a)) }
	latin := sample
	latin[0], latin[3] = latin[3], latin[0]
	for want, c := range map[string]struct{ given, answer grid }{
		"the given 2 at (0,0) has become 8": {Example, sample.mirrored()},
		"(8,8) is still empty":              {grid{}, sample.with(80, 0)},
		"(0,0) holds 10":                    {grid{}, sample.with(0, 10)},
		"(0,0) holds -1":                    {grid{}, sample.with(0, -1)},
		"share a row":                       {grid{}, swapped(0, 9)},
		"share a column":                    {grid{}, swapped(0, 1)},
		"share a box":                       {grid{}, latin},
		"The givens clash":                  {latin, latin},
	} {
		assert.Contains(t, c.given.fault(c.answer, true), want)
	}
	assert.Contains(t, grid(Example).fault(sample, false), "there is a solution")
}

func TestMarksAreDrawn(t *testing.T) {
	lines := grid{{1, 1, 0, 42, 0, 0, 0, 0, 9}}.lines("given", []cell{0, 1, 8})
	assert.Equal(t, "0  [1 1]. | ? . . | . .[9]", lines[2])
}

func TestPuzzlesAreWhatTheyClaim(t *testing.T) {
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 0))
		full, hard := solved(rng), tricky(rng)
		require.Empty(t, grid{}.flawIn(full).text)
		for _, c := range hard.holding(0) {
			free := newSearch(hard, 1).free(c)
			require.NotZero(t, free&(free-1), "every cell of a tricky puzzle has several candidates")
		}
		for g, want := range map[grid]int{
			hard: 1, hard.mirrored(): 1, spoilt(hard): 0, deadEnd(full): 0,
			plain(rng): 1, ordinary(rng, MostEmpty): 1, twoWays(rng): 2, manyWays(rng): ways,
		} {
			require.Empty(t, g.clash().text)
			require.Equal(t, want, g.count(100), "%v", g)
			require.Equal(t, want, sudoku.Count(g, 100), "%v", g)
			require.LessOrEqual(t, len(g.holding(0)), MostEmpty)
		}
		for i, g := range blindSpots(rng) {
			forgetful := newSearch(g, 100)
			forgetful.ignore = unit(i % 3)
			require.Equal(t, []int{1, 2}, []int{g.count(100), forgetful.run().found}, "%v", g)
		}
		for i, g := range diagonalSpots(rng) {
			forgetful := newSearch(g, 100)
			forgetful.ignore = []unit{columns, rows}[i%2]
			require.Equal(t, []int{1, 2}, []int{g.count(100), forgetful.run().found}, "%v", g)
		}
		kinds := map[unit]bool{}
		for _, g := range clashing(rng) {
			require.NotEmpty(t, g.clash().text)
			for u := range noUnit {
				kinds[u] = kinds[u] || g.twins(u) != nil && g.twins((u+1)%noUnit) == nil && g.twins((u+2)%noUnit) == nil
			}
		}
		require.Equal(t, map[unit]bool{rows: true, columns: true, boxes: true}, kinds, "each rule is broken alone")
	}
}

// A shuffled order of the cells is far worse than scanning them. Even so, the
// budget has to leave 1,000 steps for each digit written.
func TestAnyOrderFitsTheBudget(t *testing.T) {
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 0))
		for _, g := range []grid{tricky(rng), manyWays(rng), striped(solved(rng), 0), ordinary(rng, MostEmpty)} {
			s := newSearch(g, math.MaxInt)
			s.plain, s.empty = true, shuffled(rng, s.empty)
			require.Less(t, 1000*s.run().placed, g.budget(), "%v", g)
		}
	}
}
