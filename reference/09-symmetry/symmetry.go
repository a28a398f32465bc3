// Package symmetry uses the mirrors and turns of a square board: to count with
// half the work, and to tell which solutions are really different.
package symmetry

import (
	"slices"

	"eightqueens/reference/02-recursive"
	"eightqueens/reference/08-bitmask"
)

// Count returns the number of solutions on an n by n board. It has
// bitmask.Count search about half of the tree.
func Count(n int) int {
	total := 0
	for col := range n / 2 {
		total += 2 * bitmask.Count(n, []int{col})
	}
	if n%2 == 1 { // the middle column is its own mirror image
		total += bitmask.Count(n, []int{n / 2})
	}
	return total
}

// Canonical returns the lexicographically least of the eight images of a
// solution. It leaves queens unchanged.
func Canonical(queens []int) []int {
	var images [][]int
	for range 4 {
		queens = turned(queens)
		images = append(images, queens, mirrored(queens))
	}
	return slices.MinFunc(images, slices.Compare)
}

// Distinct returns the number of solutions on an n by n board, counting those
// that are images of each other as one.
func Distinct(n int) int {
	total := 0
	recursive.Solve(n, func(queens []int) {
		if slices.Equal(queens, Canonical(queens)) {
			total++
		}
	})
	return total
}

// turned returns the board after a quarter turn clockwise.
func turned(queens []int) []int {
	image := make([]int, len(queens))
	for row, col := range queens {
		image[col] = len(queens) - 1 - row
	}
	return image
}

// mirrored returns the board with left and right exchanged.
func mirrored(queens []int) []int {
	image := make([]int, len(queens))
	for row, col := range queens {
		image[row] = len(queens) - 1 - col
	}
	return image
}
