package hidden

import (
	"math/bits"
	"math/rand/v2"
)

// A search is the hidden tests' own solver. It shares no code with the
// reference, and is quick enough to make puzzles with.
type search struct {
	grid   grid
	empty  []cell
	taken  [noUnit][9]uint16 // a bit for each digit in each row, column and box
	ignore unit              // a rule to leave out, as a mistaken solver would
	rng    *rand.Rand        // if set, digits are tried in a random order
	plain  bool              // cells are filled in the order of empty

	limit, found int
	placed       int  // digits written
	solution     grid // the latest
}

func newSearch(g grid, limit int) *search {
	s := &search{grid: g, empty: g.holding(0), ignore: noUnit, limit: limit}
	for c := range cells {
		s.flip(c, g.at(c))
	}
	return s
}

// run searches. The givens must not clash.
func (s *search) run() *search {
	s.fill(s.empty)
	return s
}

func (s *search) fill(empty []cell) {
	if len(empty) == 0 {
		s.found = s.found + 1
		s.solution = s.grid
		return
	}
	if !s.plain {
		s.tightestFirst(empty)
	}
	c, first := empty[0], 0
	if s.rng != nil {
		first = s.rng.IntN(9)
	}
	for i, free := 0, s.free(c); i < 9 && s.found < s.limit; i++ {
		if digit := (first+i)%9 + 1; free&(1<<digit) != 0 {
			s.placed++
			s.grid[c.row()][c.col()] = digit
			s.flip(c, digit)
			s.fill(empty[1:])
			s.flip(c, digit)
		}
	}
}

// tightestFirst moves a most constrained cell to the front, and returns how many
// candidates it has.
func (s *search) tightestFirst(empty []cell) int {
	best, fewest := 0, 10
	for i := 0; i < len(empty) && fewest > 1; i++ {
		if n := bits.OnesCount16(s.free(empty[i])); n < fewest {
			best, fewest = i, n
		}
	}
	empty[0], empty[best] = empty[best], empty[0]
	return fewest
}

func (s *search) flip(c cell, digit int) {
	for u, group := range c.groups() {
		s.taken[u][group] ^= 1 << digit
	}
}

// free returns a bit for each of a cell's candidates.
func (s *search) free(c cell) uint16 {
	free := uint16(0b11_1111_1110)
	for u, group := range c.groups() {
		if unit(u) != s.ignore {
			free &^= s.taken[u][group]
		}
	}
	return free
}

// count returns the number of solutions of g, up to limit.
func (g grid) count(limit int) int {
	if g.clash().cells != nil {
		return 0
	}
	return newSearch(g, limit).run().found
}

// forced reports whether g can be finished without a guess, by filling cells
// that have one candidate.
func (g grid) forced() bool {
	s := newSearch(g, 1)
	for i, empty := 0, s.empty; i < len(empty); i++ {
		if s.tightestFirst(empty[i:]) != 1 {
			return false
		}
		s.flip(empty[i], bits.TrailingZeros16(s.free(empty[i])))
	}
	return true
}
