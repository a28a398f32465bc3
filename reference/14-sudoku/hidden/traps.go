package hidden

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// These grids are each built to show one kind of mistake.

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

// blindSpots returns puzzles of two or four empty cells. In each, two digits could
// change places but for one position of the rows, the columns or the boxes. So a
// search that overlooks any one position finds a wrong solution.
func blindSpots(rng *rand.Rand) (grids []grid) {
	for p := range cell(9) {
		digits := rng.Perm(9)
		var forRows, forBoxes grid
		gap := (p + 3) % 9
		for i := range cell(2) {
			forRows = forRows.with(9*i+gap, digits[i]+1).with(9*i+p, digits[1-i]+1)
		}
		g := completed(rng, forRows).with(gap, 0).with(9+gap, 0)
		grids = append(grids, g, g.transposed())

		var gaps []cell
		for i, corner := range []cell{0, 3, 30, 27} { // round four boxes
			gap := corner + (p/3+1)%3*9 + (p+1)%3
			forBoxes = forBoxes.with(gap, digits[i%2]+1).with(corner+p/3*9+p%3, digits[1-i%2]+1)
			gaps = append(gaps, gap)
		}
		grids = append(grids, completed(rng, forBoxes).without(func(c cell) bool { return slices.Contains(gaps, c) }))
	}
	return grids
}

// diagonalSpots returns puzzles in which two digits could change places but for
// two cells such as (3,3) and (4,4). A test overlooks just those if it takes the
// number of a row for that of a column.
func diagonalSpots(rng *rand.Rand) (grids []grid) {
	for first := 0; first < 9; first += 3 {
		digits, row := rng.Perm(9), (first+3)%9
		var g grid
		for i := range 2 {
			g[row][first+i], g[first+i][first+i] = digits[i]+1, digits[1-i]+1
		}
		g = completed(rng, g)
		g[row][first], g[row][first+1] = 0, 0
		grids = append(grids, g, g.transposed())
	}
	return grids
}

// plain returns a puzzle in which every empty cell has one candidate from the
// start. In whatever order a search fills them, it has nothing to take back.
func plain(rng *rand.Rand) grid {
	g := solved(rng)
	for _, c := range shuffled(rng, grid{}.holding(0)) {
		s := newSearch(g.with(c, 0), 1)
		if !slices.ContainsFunc(s.empty, func(c cell) bool { return bits.OnesCount16(s.free(c)) > 1 }) {
			g = s.grid
		}
	}
	return g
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
		for _, c := range shuffled(rng, grid{}.holding(0))[:len(grids)/2%2] {
			if fewer := g.with(c, 0); fewer.clash().cells != nil {
				g = fewer
			}
		}
		grids = append(grids, g)
	}
	full := solved(rng)
	for i := range 9 {
		for j := range 3 { // every two columns that share boxes, in each band
			g, a, b := full, i%3*3+j, i%3*3+(j+1)%3
			g[i][a], g[i][b] = g[i][b], g[i][a]
			add(g)
			grids = append(grids, grids[len(grids)-1].transposed())
		}
		g := full
		g[i], g[(i+3)%9] = g[(i+3)%9], g[i]
		if g.twins(boxes) != nil {
			add(g)
		}
	}
	return grids
}
