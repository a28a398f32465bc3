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

// solved returns a full grid.
func solved(rng *rand.Rand) grid {
	s := newSearch(grid{}, 1)
	s.rng = rng
	return s.run().solution
}

func shuffled(rng *rand.Rand, list []cell) []cell {
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

// dug empties the cells of a full grid one by one, as long as one solution is
// left, until it is enough or no more can go.
func dug(rng *rand.Rand, g grid, enough func(grid) bool) grid {
	for _, c := range shuffled(rng, grid{}.holding(0)) {
		if fewer := g.with(c, 0); newSearch(fewer, 2).run().found == 1 {
			if g = fewer; enough(g) {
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

// deadEnd returns a grid with two empty cells, no clash and no solution: a digit
// has moved one cell to the right, and the digit that it displaced fits nowhere.
func deadEnd(full grid) grid {
	digit := full.at(0)
	return full.without(func(c cell) bool { return full.at(c) == digit && c.col() <= 1 }).with(1, digit)
}

// striped empties a row, and its fellow in the next band of boxes. A search that
// forgets the columns or the boxes has wrong ways to fill them.
func striped(full grid, row int) grid {
	return full.without(func(c cell) bool { return c.row() == row || c.row() == (row+3)%9 })
}

// twoWays returns a puzzle of four empty cells and two solutions.
func twoWays(rng *rand.Rand) grid {
	for {
		full := solved(rng)
		for c := range cells - 9 {
			across := cell(slices.Index(full[c.row()][:], full.at(c+9)) + 9*c.row())
			if c.row()%3 < 2 && full.at(across+9) == full.at(c) {
				return full.with(c, 0).with(c+9, 0).with(across, 0).with(across+9, 0)
			}
		}
	}
}

// ways is the most solutions that two empty rows can have.
const ways = 16

// manyWays empties two rows of one band, and leaves that many solutions. The
// rows can change places, so any search meets half of them in half of its tree.
func manyWays(rng *rand.Rand) grid {
	for {
		full := solved(rng)
		for kept := range 9 {
			g := full.without(func(c cell) bool { return c.row()/3 == kept/3 && c.row() != kept })
			if newSearch(g, ways).run().found == ways {
				return g
			}
		}
	}
}

// clashing returns grids whose givens break one kind of rule each, in every part
// of the grid. Half are full, and half have an empty cell that a digit fits.
func clashing(rng *rand.Rand) (grids []grid) {
	add := func(g grid) {
		for _, c := range shuffled(rng, grid{}.holding(0))[:len(grids)%2] {
			if fewer := g.with(c, 0); fewer.clash().cells != nil {
				g = fewer
			}
		}
		grids = append(grids, g)
	}
	full := solved(rng)
	for i := range 9 {
		g, col := full, i%3*3
		g[i][col], g[i][col+2] = g[i][col+2], g[i][col]
		add(g)
		grids = append(grids, grids[len(grids)-1].transposed())
		g = full
		if g[i], g[(i+3)%9] = g[(i+3)%9], g[i]; g.twins(boxes) != nil {
			add(g)
		}
	}
	return grids
}
