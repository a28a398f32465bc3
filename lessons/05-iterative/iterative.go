// Package iterative solves the n queens puzzle by backtracking without
// recursion.
package iterative

// To build on earlier work, remove the slashes before the import you need.
// import "eightqueens/lessons/01-safety"

// Solve calls visit with every solution on an n by n board, in lexicographic
// order. The slice is only lent: visit may read it until it returns.
func Solve(n int, visit func(queens []int)) {
	// TODO: write Solve.
}
