// Package parallel counts queens on several cores at once.
package parallel

// To build on earlier work, remove the slashes before the import you need.
// import "eightqueens/lessons/08-bitmask"

// Count returns the number of solutions on an n by n board. It shares the
// search among goroutines, with at most workers calls of bitmask.Count under
// way at once, and leaves none of them behind. workers is at least 1.
func Count(n, workers int) int {
	// TODO: write Count.
	return 0
}
