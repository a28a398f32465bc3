package board

import (
	"fmt"
	"slices"
	"strings"
)

// A Picture is a board of size N with a note beside it. It is drawn only when
// printed, so a test can pass one with every assertion.
type Picture struct {
	N      int
	Queens []Square // one in column N is drawn beside the board; others off it are left out
	Note   string
}

func (p Picture) String() string {
	width := len(fmt.Sprint(p.N-1)) + 1
	lines := []string{strings.Repeat(" ", 7)}
	for row := range p.N {
		lines[0] += fmt.Sprintf("%*d", width, row)
		line := fmt.Sprintf("%6d ", row)
		for col := range p.N + 1 {
			if slices.Contains(p.Queens, Square{row, col}) {
				line += fmt.Sprintf("%*s", width, "Q")
			} else if col < p.N {
				line += fmt.Sprintf("%*s", width, ".")
			}
		}
		lines = append(lines, line)
	}
	const gap, columns = "     ", 78
	if beside := lines[p.N] + gap + p.Note; len(beside) <= columns {
		lines[p.N] = strings.TrimRight(beside, " ")
	} else if p.Note != "" {
		lines = append(lines, "", gap+p.Note)
	}
	return strings.Join(lines, "\n")
}
