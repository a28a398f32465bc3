package sudoku_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/lessons/14-sudoku"
)

// puzzle is the one in the lesson.
var puzzle = [9][9]int{
	{2, 0, 7, 0, 0, 9, 0, 4, 8},
	{5, 0, 0, 7, 0, 0, 0, 0, 9},
	{0, 0, 0, 0, 0, 0, 0, 0, 0},
	{0, 9, 0, 0, 7, 0, 0, 6, 0},
	{4, 2, 0, 9, 0, 6, 0, 8, 7},
	{0, 8, 0, 0, 5, 0, 0, 2, 0},
	{0, 0, 0, 0, 0, 0, 0, 0, 0},
	{8, 0, 0, 0, 0, 3, 0, 0, 1},
	{3, 1, 0, 2, 0, 0, 7, 0, 4},
}

var solution = [9][9]int{
	{2, 3, 7, 6, 1, 9, 5, 4, 8},
	{5, 6, 8, 7, 2, 4, 3, 1, 9},
	{9, 4, 1, 3, 8, 5, 2, 7, 6},
	{1, 9, 3, 8, 7, 2, 4, 6, 5},
	{4, 2, 5, 9, 3, 6, 1, 8, 7},
	{7, 8, 6, 4, 5, 1, 9, 2, 3},
	{6, 5, 4, 1, 9, 7, 8, 3, 2},
	{8, 7, 2, 5, 4, 3, 6, 9, 1},
	{3, 1, 9, 2, 6, 8, 7, 5, 4},
}

func TestSolve(t *testing.T) {
	got, ok := sudoku.Solve(puzzle)
	require.True(t, ok, "the puzzle has a solution")
	assert.Equal(t, solution, got)
}

func TestCount(t *testing.T) {
	require.Equal(t, 1, sudoku.Count(solution, 10), "a full grid is its own solution")
	assert.Equal(t, 1, sudoku.Count(puzzle, 10), "the puzzle has one solution")

	grid := solution
	grid[0], grid[1] = [9]int{}, [9]int{}
	assert.Equal(t, 2, sudoku.Count(grid, 10), "the solutions with two rows empty")
	assert.Equal(t, 1, sudoku.Count(grid, 1), "the same, with a limit of 1")
}

func TestClashingGivens(t *testing.T) {
	grid := solution
	grid[0][0] = grid[0][1]
	_, ok := sudoku.Solve(grid)
	assert.False(t, ok, "row 0 holds a digit twice")
	assert.Zero(t, sudoku.Count(grid, 10), "row 0 holds a digit twice")
}
