// Package count counts the solutions of the n queens puzzle, and lists them.
package count

import (
	"fmt"
	"io"

	"eightqueens/reference/02-recursive"
)

// Count returns the number of solutions on an n by n board.
func Count(n int) int {
	total := 0
	recursive.Solve(n, func([]int) { total++ })
	return total
}

// Report writes every solution to w, in lexicographic order, and then their
// number. It sees the board sideways: queen i stands in column i.
func Report(w io.Writer, n int) {
	total := 0
	recursive.Solve(n, func(rows []int) {
		total++
		fmt.Fprintf(w, "solution %d\n", total)
		for col, row := range rows {
			fmt.Fprintf(w, "column %d, row %d\n", col, row)
		}
	})
	fmt.Fprintf(w, "total: %d\n", total)
}
