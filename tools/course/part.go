package course

import (
	"cmp"
	"strings"
)

// A Part is a run of lessons on one theme.
type Part struct {
	Number int
	Title  string
}

// Part returns the part that the exercise belongs to. Part 3 is open-ended.
func (e Exercise) Part() Part {
	switch n := e.Number(); {
	case e.Loaded():
		return Part{5, "more problems"}
	case e.IsProblem():
		return Part{4, "practice"}
	case n <= 6:
		return Part{1, "eight queens"}
	case n <= 11:
		return Part{2, "faster"}
	}
	return Part{3, "other puzzles"}
}

// Title returns the first heading of the lesson's page, without the number.
func (e Exercise) Title() string {
	_, heading, _ := strings.Cut("\n"+e.Text(), "\n# ")
	heading, _, _ = strings.Cut(heading, "\n")
	return cmp.Or(strings.TrimSpace(strings.TrimPrefix(heading, e.Digits()+":")), e.Package())
}
