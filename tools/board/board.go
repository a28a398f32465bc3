package board

import (
	"fmt"
	"slices"
	"strings"
)

// A Square is a place on the board, counted from 0 at the top left.
type Square struct{ Row, Col int }

func (s Square) String() string { return fmt.Sprintf("(%d,%d)", s.Row, s.Col) }

// Line names the line that joins two different squares, or returns "" if a
// queen on one does not attack the other.
func Line(a, b Square) string {
	switch {
	case a.Row == b.Row:
		return "row"
	case a.Col == b.Col:
		return "column"
	case a.Row-a.Col == b.Row-b.Col:
		return `\ diagonal`
	case a.Row+a.Col == b.Row+b.Col:
		return "/ diagonal"
	}
	return ""
}

// Attack says in words whether a attacks b.
func Attack(a, b Square) string {
	if line := Line(a, b); line != "" {
		return fmt.Sprintf("%v attacks %v along the %s", a, b, line)
	}
	return fmt.Sprintf("%v and %v share no line", a, b)
}

// Attacker returns the first queen above row that attacks the queen in row.
func Attacker(queens []int, row int) (Square, bool) {
	for r, col := range queens[:row] {
		if s := (Square{r, col}); Line(s, Square{row, queens[row]}) != "" {
			return s, true
		}
	}
	return Square{}, false
}

// Flaw says why queens does not solve the puzzle of size n, or returns "" if it does.
func Flaw(n int, queens []int) string {
	if len(queens) != n {
		return fmt.Sprintf("its length is %d, not %d", len(queens), n)
	}
	if row := slices.IndexFunc(queens, func(col int) bool { return col < 0 || col >= n }); row >= 0 {
		return fmt.Sprintf("%v is off the board", Square{row, queens[row]})
	}
	for row, col := range queens {
		if attacker, ok := Attacker(queens, row); ok {
			return Attack(attacker, Square{row, col})
		}
	}
	return ""
}

// Squares returns where the queens stand.
func Squares(queens []int) []Square {
	squares := make([]Square, len(queens))
	for row, col := range queens {
		squares[row] = Square{row, col}
	}
	return squares
}

// List returns queens as "[1, 3, 0, 2]".
func List(queens []int) string { return strings.ReplaceAll(fmt.Sprint(queens), " ", ", ") }
