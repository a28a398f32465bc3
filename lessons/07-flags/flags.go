// Package flags counts queens faster, by keeping a flag for each line of the
// board that a queen stands on.
package flags

// Count returns the number of solutions on an n by n board in which no queen
// stands on a hole. Each hole is {row, col}. Holes do not block attacks.
func Count(n int, holes [][2]int) int {
	// TODO: write Count.
	return 0
}
