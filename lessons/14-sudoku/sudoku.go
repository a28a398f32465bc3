// Package sudoku solves sudoku puzzles. In a grid, 0 is an empty cell.
package sudoku

// Solve returns one solution of grid, or false if there is none.
// A grid whose givens clash has none.
func Solve(grid [9][9]int) ([9][9]int, bool) {
	// TODO: write Solve.
	return [9][9]int{}, false
}

// Count returns the number of solutions of grid, or limit if there are more.
// It stops searching when it has found limit of them, which is at least 1.
func Count(grid [9][9]int, limit int) int {
	// TODO: write Count.
	return 0
}
