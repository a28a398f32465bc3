package course

import (
	"bytes"
	"fmt"
	"slices"
)

// A Part is a run of exercises on one theme.
type Part struct {
	Heading string
	Queens  bool // the first number in each call is the size of a board
}

// The parts of the course.
var (
	EightQueens  = Part{"Part 1: eight queens (the core)", true}
	Faster       = Part{"Part 2: faster queens (a side road)", true}
	OtherPuzzles = Part{"Part 3: other puzzles", false}
	Problems     = Part{"Practice", false}
	RealSearches = Part{"Part 4: make a search finish", false}
	MoreProblems = Part{"More problems", false}
)

// road is the order in which a learner is led through the parts. Nothing leans on the last.
var road = []Part{EightQueens, OtherPuzzles, Problems, RealSearches, MoreProblems, Faster}

// Part returns the part that the exercise belongs to. Part 3 is open-ended.
func (e *Exercise) Part() Part {
	switch n := e.Number(); {
	case e.Private():
		return MoreProblems
	case e.Kind == Practice:
		return Problems
	case e.Kind == Further:
		return RealSearches
	case n <= 6:
		return EightQueens
	case n <= 11:
		return Faster
	}
	return OtherPuzzles
}

// In returns the exercises of some parts.
func (c Catalogue) In(parts ...Part) Catalogue {
	return c.Where(func(e *Exercise) bool { return slices.Contains(parts, e.Part()) })
}

// Road returns the exercises of the main road in order, and then those of the side road.
func (c Catalogue) Road() (ordered Catalogue) {
	for _, part := range road {
		ordered = append(ordered, c.In(part)...)
	}
	return ordered
}

// WithImports returns c, and then the lessons that its solutions or visible tests import.
func (c Catalogue) WithImports() Catalogue {
	all := slices.Clone(c)
	for i := 0; i < len(all); i++ {
		code := slices.Concat(all[i].Reference(), all[i].Tests(), all[i].Read(GivenFile))
		for _, l := range Lessons() {
			if !all.Has(l) && bytes.Contains(code, fmt.Appendf(nil, "%q", l.ImportPath())) {
				all = append(all, l)
			}
		}
	}
	return slices.Concat(c, Lessons().Where(all[len(c):].Has))
}
