// Package safety decides whether a queen can stand on a square.
//
// A board is a []int: queens[r] is the column of the queen in row r.
// Rows and columns count from 0.
package safety

// Attacks reports whether queens on two different squares attack each other.
func Attacks(row1, col1, row2, col2 int) bool {
	// TODO: write Attacks.
	return false
}

// Safe reports whether no queen in rows 0 to row-1 attacks the queen in row.
// It ignores the entries after row, and leaves queens unchanged.
func Safe(queens []int, row int) bool {
	// TODO: write Safe.
	return false
}
