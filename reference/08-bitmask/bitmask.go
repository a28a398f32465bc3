// Package bitmask counts queens with one bit for each square of a row.
package bitmask

// Count returns the number of solutions on an n by n board that begin with
// prefix, which holds the columns of the queens in the first rows.
// If two of those attack each other, there are none.
func Count(n int, prefix []int) int {
	var open, falling, rising uint = 1<<n - 1, 0, 0
	for _, col := range prefix {
		queen := uint(1) << col
		if queen&open&^(falling|rising) == 0 {
			return 0
		}
		open, falling, rising = open&^queen, (falling|queen)<<1, (rising|queen)>>1
	}
	return complete(open, falling, rising)
}

// complete returns the number of ways to fill the rows that are left. In each
// mask, bit c is column c of the next row: open has the columns with no queen
// yet, and the others the squares attacked along a \ and a / diagonal.
func complete(open, falling, rising uint) int {
	if open == 0 {
		return 1
	}
	total := 0
	for free := open &^ (falling | rising); free != 0; free &= free - 1 {
		queen := free & -free
		total += complete(open&^queen, (falling|queen)<<1, (rising|queen)>>1)
	}
	return total
}
