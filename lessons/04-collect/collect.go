// Package collect returns solutions of the n queens puzzle for the caller to
// keep.
package collect

// To build on earlier work, remove the slashes before the import you need.
// import "eightqueens/lessons/01-safety"
// import "eightqueens/lessons/02-recursive"

// All returns every solution on an n by n board, in any order.
// The boards are the caller's own: nothing changes them afterwards.
func All(n int) [][]int {
	// TODO: write All.
	return nil
}

// First returns one solution on an n by n board, or false if there is none.
// It stops searching as soon as it has one. The board is the caller's own.
func First(n int) ([]int, bool) {
	// TODO: write First.
	return nil, false
}
