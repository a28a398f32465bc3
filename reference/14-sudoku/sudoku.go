// Package sudoku solves sudoku puzzles. In a grid, 0 is an empty cell.
package sudoku

import (
	"iter"
	"slices"
)

// Solve returns one solution of grid, or false if there is none.
// A grid whose givens clash has none.
func Solve(grid [9][9]int) ([9][9]int, bool) {
	for solution := range solutions(grid) {
		return solution, true
	}
	return grid, false
}

// Count returns the number of solutions of grid, or limit if there are more.
// It stops searching when it has found limit of them, which is at least 1.
func Count(grid [9][9]int, limit int) int {
	total := 0
	for range solutions(grid) {
		if total++; total == limit {
			break
		}
	}
	return total
}

type board [9][9]int

func solutions(b board) iter.Seq[board] {
	return func(yield func(board) bool) {
		if !b.clashes() {
			b.fill(yield)
		}
	}
}

// fill yields every way to complete b, and reports whether to search on.
func (b *board) fill(yield func(board) bool) bool {
	cell, digits := b.mostConstrained()
	if cell == nil {
		return yield(*b)
	}
	for _, digit := range digits {
		*cell = digit
		if !b.fill(yield) {
			return false
		}
		*cell = 0
	}
	return true
}

// mostConstrained returns the empty cell that has the fewest candidates, and
// those. The cell is nil if b is full.
func (b *board) mostConstrained() (cell *int, fewest []int) {
	for row := range 9 {
		for col := range 9 {
			if b[row][col] != 0 {
				continue
			}
			if digits := b.candidates(row, col); cell == nil || len(digits) < len(fewest) {
				cell, fewest = &b[row][col], digits
			}
		}
	}
	return cell, fewest
}

// candidates returns the digits that are not yet in a cell's row, column or
// box.
func (b *board) candidates(row, col int) (digits []int) {
	var taken [10]bool
	for i := range 9 {
		taken[b[row][i]] = true
		taken[b[i][col]] = true
		taken[b[row/3*3+i/3][col/3*3+i%3]] = true
	}
	for digit := 1; digit <= 9; digit++ {
		if !taken[digit] {
			digits = append(digits, digit)
		}
	}
	return digits
}

// clashes copies the givens to an empty board, and reports whether one does not
// fit.
func (b *board) clashes() bool {
	var earlier board
	for row := range 9 {
		for col, given := range b[row] {
			if given != 0 && !slices.Contains(earlier.candidates(row, col), given) {
				return true
			}
			earlier[row][col] = given
		}
	}
	return false
}
