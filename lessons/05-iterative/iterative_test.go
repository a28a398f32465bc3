package iterative_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/lessons/05-iterative"
)

// solutions keeps a copy of each board that Solve visits.
func solutions(n int) (boards [][]int) {
	iterative.Solve(n, func(queens []int) { boards = append(boards, slices.Clone(queens)) })
	return boards
}

func TestSmallBoards(t *testing.T) {
	require.Equal(t, [][]int{{0}}, solutions(1), "one queen on one square is a solution")
	assert.Empty(t, solutions(2), "size 2 has no solution")
	assert.Empty(t, solutions(3), "size 3 has no solution")
	assert.Equal(t, [][]int{{1, 3, 0, 2}, {2, 0, 3, 1}}, solutions(4))
}

func TestEightQueens(t *testing.T) {
	boards := solutions(8)
	count := len(boards)
	require.Equal(t, 92, count, "the number of solutions")
	assert.Equal(t, []int{0, 4, 7, 5, 2, 6, 1, 3}, boards[0], "the first solution")
	assert.Equal(t, []int{7, 3, 0, 2, 5, 1, 6, 4}, boards[91], "the last solution")
}
