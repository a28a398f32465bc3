// Package collect returns solutions of the n queens puzzle for the caller to
// keep.
package collect

import (
	"slices"

	"eightqueens/reference/01-safety"
	"eightqueens/reference/02-recursive"
)

// All returns every solution on an n by n board, in any order.
// The boards are the caller's own: nothing changes them afterwards.
func All(n int) [][]int {
	var boards [][]int
	recursive.Solve(n, func(queens []int) {
		boards = append(boards, slices.Clone(queens))
	})
	return boards
}

// First returns one solution on an n by n board, or false if there is none.
// It stops searching as soon as it has one. The board is the caller's own.
func First(n int) ([]int, bool) {
	queens := make([]int, n)
	if !complete(queens, 0) {
		return nil, false
	}
	return queens, true
}

// complete tries to fill queens from row down, and reports whether it could.
func complete(queens []int, row int) bool {
	if row == len(queens) {
		return true
	}
	for col := range len(queens) {
		queens[row] = col
		if safety.Safe(queens, row) && complete(queens, row+1) {
			return true
		}
	}
	return false
}
