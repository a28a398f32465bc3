// Package iterative solves the n queens puzzle by backtracking without
// recursion.
package iterative

import "eightqueens/reference/01-safety"

// Solve calls visit with every solution on an n by n board, in lexicographic
// order. The slice is only lent: visit may read it until it returns.
func Solve(n int, visit func(queens []int)) {
	queens := make([]int, n) // each entry is also its row's cursor
	queens[0] = -1
	for row := 0; row >= 0; {
		queens[row]++
		switch {
		case queens[row] == n: // off the board: go back up
			row--
		case !safety.Safe(queens, row): // attacked: stay, and move on
		case row == n-1:
			visit(queens)
		default: // go down, and start that row afresh
			row++
			queens[row] = -1
		}
	}
}
