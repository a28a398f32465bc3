// Package recursive solves the n queens puzzle by recursive backtracking.
package recursive

import "eightqueens/reference/01-safety"

// Solve calls visit with every solution on an n by n board, in lexicographic
// order. The slice is only lent: visit may read it until it returns.
func Solve(n int, visit func(queens []int)) {
	place(make([]int, n), 0, visit)
}

// place visits every solution that begins with the queens above row.
func place(queens []int, row int, visit func([]int)) {
	if row == len(queens) {
		visit(queens)
		return
	}
	for col := range len(queens) {
		queens[row] = col
		if safety.Safe(queens, row) {
			place(queens, row+1, visit)
		}
	}
}
