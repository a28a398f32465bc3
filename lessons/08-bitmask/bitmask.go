// Package bitmask counts queens with one bit for each square of a row.
package bitmask

// Count returns the number of solutions on an n by n board that begin with
// prefix, which holds the columns of the queens in the first rows.
// If two of those attack each other, there are none.
func Count(n int, prefix []int) int {
	// TODO: write Count.
	return 0
}
