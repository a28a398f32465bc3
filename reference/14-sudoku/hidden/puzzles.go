package hidden

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A plain search, which takes the empty cells in some fixed order, is right
// work. So every puzzle here is kept small enough for one.
const (
	MostEmpty = 40    // cells
	mostWork  = 1_000 // digits written by a plain search of the whole tree
)

// completed returns a full grid that keeps a few givens.
func completed(rng *rand.Rand, g grid) grid {
	s := newSearch(g, 1)
	s.rng = rng
	return s.run().solution
}

func solved(rng *rand.Rand) grid { return completed(rng, grid{}) }

func shuffled(rng *rand.Rand, list []cell) []cell {
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

// dug empties the cells of a full grid one by one, as long as one solution is
// left, until it is enough or no more can go.
func dug(rng *rand.Rand, g grid, enough func(grid) bool) grid {
	for _, c := range shuffled(rng, grid{}.holding(0)) {
		if fewer := g.with(c, 0); newSearch(fewer, 2).run().found == 1 {
			g = fewer
			if enough(g) {
				break
			}
		}
	}
	return g
}

// gentle reports whether a plain search has little to do, by rows or by columns
// and from either end.
func (g grid) gentle() bool {
	return !slices.ContainsFunc([]grid{g, g.upsideDown(), g.transposed(), g.transposed().upsideDown()}, func(g grid) bool {
		s := newSearch(g, math.MaxInt)
		s.plain = true
		return s.run().placed > mostWork
	})
}

// ordinary returns a puzzle with one solution and so many empty cells.
func ordinary(rng *rand.Rand, empty int) grid {
	for {
		if g := dug(rng, solved(rng), func(g grid) bool { return len(g.holding(0)) == empty }); g.gentle() {
			return g
		}
	}
}

// tricky returns a small puzzle with one solution, in which every empty cell has
// several candidates. Whichever cell a search starts with, it has to guess; and
// it guesses wrongly either here or in the mirrored puzzle.
func tricky(rng *rand.Rand) grid {
	for {
		full := solved(rng)
		g := dug(rng, full, func(g grid) bool { return !g.forced() })
		for _, c := range shuffled(rng, g.holding(0)) {
			if fuller := g.with(c, full.at(c)); !fuller.forced() {
				g = fuller
			}
		}
		if !g.forced() && len(g.holding(0)) <= 24 && g.gentle() {
			return g
		}
	}
}

// spoilt writes into a tricky puzzle a digit that fits, but leads to no solution.
func spoilt(g grid) grid {
	s := newSearch(g, 1)
	c := s.empty[0]
	free := s.free(c)
	return g.with(c, bits.TrailingZeros16(free&^(1<<s.run().solution.at(c))))
}
