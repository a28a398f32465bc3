package hidden

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// picture sets drawings side by side, as a paragraph of a message.
func picture(drawings ...[]string) string {
	text := "\n"
	for i := range drawings[0] {
		line := "\n    "
		for _, drawing := range drawings {
			line += fmt.Sprintf("%-32s", drawing[i])
		}
		text += strings.TrimRight(line, " ")
	}
	return text
}

// lines draws g under a title, with brackets round the marked cells.
func (g grid) lines(title string, marked []cell) []string {
	lines := []string{"    " + title, "    0 1 2   3 4 5   6 7 8"}
	for row := range 9 {
		if row == 3 || row == 6 {
			lines = append(lines, "    ------+-------+------")
		}
		line := fmt.Appendf(nil, "%d   . . . | . . . | . . . ", row)
		for col, digit := range g[row] {
			at := 4 + 2*col + col/3*2
			if text := strconv.Itoa(digit); len(text) > 1 {
				line[at] = '?'
			} else if digit != 0 {
				line[at] = text[0]
			}
			if slices.Contains(marked, cell(9*row+col)) {
				line[at+1] = ']'
				if line[at-1] == ']' {
					line[at-1] = ' ' // neighbours share one pair of brackets
				} else {
					line[at-1] = '['
				}
			}
		}
		lines = append(lines, string(line))
	}
	return lines
}
