// Package count counts the solutions of the n queens puzzle, and lists them.
package count

import "io"

// To build on earlier work, remove the slashes before the import you need.
// import "eightqueens/lessons/02-recursive"

// Count returns the number of solutions on an n by n board.
func Count(n int) int {
	// TODO: write Count.
	return 0
}

// Report writes every solution to w, in lexicographic order, and then their
// number. It sees the board sideways: queen i stands in column i.
func Report(w io.Writer, n int) {
	// TODO: write Report.
}
