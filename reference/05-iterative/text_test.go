package iterative_test

import (
	"fmt"
	"strings"
	"testing"

	"eightqueens/reference/01-safety"
	"eightqueens/reference/internal/page"
)

// stacks returns the call stack each time the recursive search places a queen
// or runs out of columns.
func stacks(n int, queens []int, stack string) (lines []string) {
	row := len(queens)
	if row == n {
		return nil
	}
	for col := range n {
		if safety.Safe(append(queens, col), row) {
			lines = append(lines, fmt.Sprintf("place (%d,%d) %scol=%[2]d", row, col, stack))
			lines = append(lines, stacks(n, append(queens, col), fmt.Sprintf("%scol=%d > ", stack, col))...)
		}
	}
	return append(lines, fmt.Sprintf("row %d runs out %scol=%d", row, stack, n))
}

// classic runs the loop that tests safety before the bound. It returns the
// cursors at the same moments, and its number of calls to Safe.
func classic(n int) (lines []string, calls int) {
	queens := make([]int, n)
	queens[0] = -1
	safe := func(row int) bool { calls++; return safety.Safe(queens, row) }
	for row := 0; row >= 0; {
		queens[row]++
		for !safe(row) && queens[row] < n {
			queens[row]++
		}
		cursors := strings.TrimSuffix(fmt.Sprint(queens[:row+1]), "]") + strings.Repeat(" .", n-1-row)
		lines = append(lines, fmt.Sprintf("row=%d %s]", row, cursors))
		if queens[row] == n {
			row--
		} else if row < n-1 {
			row++
			queens[row] = -1
		}
	}
	return lines, calls
}

func TestTextTracesBothForms(t *testing.T) {
	recursion := stacks(4, nil, "")
	loop, _ := classic(4)
	table := ""
	for i := 0; !strings.Contains(table, "[1 3 0 2]"); i++ {
		table += recursion[i] + " " + loop[i] + "\n"
	}
	page.Shows(t, "row and cursors\n%s```", table)
}

func TestTextCountsTheExtraCalls(t *testing.T) {
	_, calls := classic(8)
	page.Shows(t, "%v calls to `Safe` instead of %v", calls, page.Search(8).Tests)
}
