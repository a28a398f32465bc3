// Package bitmask counts queens with one bit for each square of a row.
package bitmask

// Count returns the number of solutions on an n by n board that begin with
// prefix, which holds the columns of the queens in the first rows.
// If two of those attack each other, there are none.
func Count(n int, prefix []int) int {
	var cols, falling, rising uint
	for _, col := range prefix {
		queen := uint(1) << col
		if queen&(cols|falling|rising) != 0 {
			return 0
		}
		cols, falling, rising = cols|queen, (falling|queen)<<1, (rising|queen)>>1
	}
	return complete(1<<n-1, cols, falling, rising)
}

// complete returns the number of ways to fill the rows that are left. In each
// mask, bit c is column c of the next row: all has every square, and the others
// those attacked along a column, a \ diagonal and a / diagonal.
func complete(all, cols, falling, rising uint) int {
	if cols == all {
		return 1
	}
	total := 0
	for free := all &^ (cols | falling | rising); free != 0; free &= free - 1 {
		queen := free & -free
		total += complete(all, cols|queen, (falling|queen)<<1, (rising|queen)>>1)
	}
	return total
}
