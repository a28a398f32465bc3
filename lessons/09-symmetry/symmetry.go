// Package symmetry uses the mirrors and turns of a square board: to count with
// half the work, and to tell which solutions are really different.
package symmetry

// To build on earlier work, remove the slashes before the import you need.
// import "eightqueens/lessons/02-recursive"
// import "eightqueens/lessons/08-bitmask"

// Count returns the number of solutions on an n by n board. It has
// bitmask.Count search about half of the tree.
func Count(n int) int {
	// TODO: write Count.
	return 0
}

// Canonical returns the lexicographically least of the eight images of a
// solution. It leaves queens unchanged.
func Canonical(queens []int) []int {
	// TODO: write Canonical.
	return nil
}

// Distinct returns the number of solutions on an n by n board, counting those
// that are images of each other as one.
func Distinct(n int) int {
	// TODO: write Distinct.
	return 0
}
