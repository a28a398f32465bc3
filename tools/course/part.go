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

// Part returns the part that the lesson belongs to. The last part is open-ended.
func (l Lesson) Part() Part {
	switch n := l.Number(); {
	case n <= 6:
		return Part{1, "eight queens"}
	case n <= 11:
		return Part{2, "faster"}
	}
	return Part{3, "other puzzles"}
}

// Title returns the first heading of the lesson's page, without the number.
func (l Lesson) Title() string {
	_, heading, _ := strings.Cut("\n"+l.Text(), "\n# ")
	heading, _, _ = strings.Cut(heading, "\n")
	return cmp.Or(strings.TrimSpace(strings.TrimPrefix(heading, l.Digits()+":")), l.Package())
}
