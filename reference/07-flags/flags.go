// Package flags counts queens faster, by keeping a flag for each line of the
// board that a queen stands on.
package flags

// Count returns the number of solutions on an n by n board in which no queen
// stands on a hole. Each hole is {row, col}. Holes do not block attacks.
func Count(n int, holes [][2]int) int {
	b := board{
		hole:    make([][]bool, n),
		column:  make([]bool, n),
		falling: make([]bool, 2*n-1),
		rising:  make([]bool, 2*n-1),
	}
	for row := range n {
		b.hole[row] = make([]bool, n)
	}
	for _, h := range holes {
		b.hole[h[0]][h[1]] = true
	}
	return b.complete(0)
}

// A board knows its holes, and which of its lines have a queen on them.
type board struct {
	hole    [][]bool
	column  []bool
	falling []bool // the \ diagonals
	rising  []bool // the / diagonals
}

// complete returns the number of ways to fill the rows from row down.
// It leaves the flags as it found them.
func (b *board) complete(row int) int {
	n := len(b.column)
	if row == n {
		return 1
	}
	total := 0
	for col := range n {
		fall, rise := row-col+n-1, row+col
		if b.column[col] || b.falling[fall] || b.rising[rise] || b.hole[row][col] {
			continue
		}
		b.column[col], b.falling[fall], b.rising[rise] = true, true, true
		total += b.complete(row + 1)
		b.column[col], b.falling[fall], b.rising[rise] = false, false, false
	}
	return total
}
