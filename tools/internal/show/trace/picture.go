package trace

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/run/recorder"
	"eightqueens/tools/internal/show/search"
	"eightqueens/tools/words"
)

// A Form is a way to draw a value.
type Form string

// The forms.
const (
	Plain Form = "plain" // Text alone
	Cells Form = "cells" // one row, each cell with its index
	Pairs Form = "pairs" // one row, of a map's entries
	Bits  Form = "bits"  // one row, with bit 0 on the right
	Grid  Form = "grid"
	Board Form = "board" // a grid with queens on it
)

// A Picture is a value, drawn.
type Picture struct {
	Form Form
	Text string // the value if it is Plain, and else what there is to add
	Rows [][]string
}

// Has reports whether a cell holds text. Among pairs, it may be anywhere.
func (p Picture) Has(row, col int, text string) bool {
	if p.Form == Pairs {
		return slices.Contains(p.Rows[0], text)
	}
	return at(at(p.Rows, row), col) == text
}

// Cells returns the row and column of each element of a variable that the step touches.
func (s Step) Cells(name string, p Picture) (cells [][2]int) {
	for _, t := range s.Touched {
		switch {
		case t.Name != name:
		case p.Form == Grid && len(t.Path) >= 2:
			cells = append(cells, [2]int{t.Path[0], t.Path[1]})
		case p.Form == Cells && !slices.Contains(p.Rows[0], recorder.Omitted):
			cells = append(cells, [2]int{0, t.Path[0]})
		}
	}
	return cells
}

// Earlier returns a variable as it was at the step that this one is set against. Its
// value is nil if it is new.
func (t *Trace) Earlier(step Step, v Variable) Variable {
	if step.Before >= 0 {
		v.Value = find(t.Steps[step.Before].Variables, v.Name)
	}
	return v
}

// Picture draws a variable, by its type and by what the source does with it.
func (t *Trace) Picture(v Variable) Picture {
	value, name := v.Value, search.LastName(v.Name)
	length := "length " + words.Number(value.length)
	switch rows := gridOf(value); {
	case value.mark == 0:
		return t.scalar(name, value.text)
	case len(value.parts) == 0 || value.mark == recorder.Struct:
		return Picture{Form: Plain, Text: value.String()}
	case value.mark == recorder.Map:
		return Picture{Pairs, length, [][]string{value.cells()}}
	case rows != nil:
		return Picture{Grid, fmt.Sprintf("%d × %d", len(rows), len(rows[0])), rows}
	}
	cells := value.cells()
	for i, text := range cells {
		if mask := t.scalar(name, text); mask.Form == Bits {
			text = strings.Join(mask.Rows[0], "")
		}
		cells[i] = words.Clip(cell(text), 40)
	}
	return Picture{Cells, length, [][]string{cells}}
}

func (t *Trace) scalar(name, text string) Picture {
	if n, ok := whole(text); ok && t.usage.Masks[name] {
		width := t.maskWidth()
		return Picture{Bits, text, [][]string{strings.Split(fmt.Sprintf("%064b", n)[64-width:], "")}}
	}
	if letters := lettersOf(text); letters != nil && t.indexed[name] {
		return Picture{Cells, "a string", [][]string{letters}}
	}
	return Picture{Form: Plain, Text: text}
}

// whole returns the bits of a whole number.
func whole(text string) (uint64, bool) {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return uint64(n), true
	}
	n, err := strconv.ParseUint(text, 10, 64)
	return n, err == nil
}

// maskWidth returns as many bits as the masks ever need. One that is negated has them all set, and has no say.
func (t *Trace) maskWidth() int {
	if t.width > 0 {
		return t.width
	}
	t.width = 4
	seen := map[*Value]bool{}
	for _, step := range t.Steps {
		for _, v := range step.Variables {
			if !t.usage.Masks[search.LastName(v.Name)] || seen[v.Value] {
				continue
			}
			seen[v.Value] = true
			for _, part := range append(v.Value.parts, v.Value) {
				if n, ok := whole(part.text); ok && bits.Len64(n) < 64 {
					t.width = max(t.width, bits.Len64(n))
				}
			}
		}
	}
	return t.width
}

// gridOf returns the cells of a value whose rows are all as long, or nil.
func gridOf(v *Value) (rows [][]string) {
	if v.mark != recorder.List || v.cut() || v.length < 2 {
		return nil
	}
	for _, row := range v.parts {
		cells := lettersOf(row.text)
		if row.mark == recorder.List && !row.cut() && !slices.ContainsFunc(row.parts, func(c *Value) bool { return c.mark != 0 }) {
			cells = make([]string, len(row.parts))
			for i, part := range row.parts {
				cells[i] = cell(part.text)
			}
		}
		if len(cells) == 0 || len(rows) > 0 && len(cells) != len(rows[0]) {
			return nil
		}
		rows = append(rows, cells)
	}
	if _, numbers := whole(rows[0][0]); numbers && len(rows[0]) < 3 && v.parts[0].mark != 0 { // such as a list of edges
		return nil
	}
	return rows
}

// lettersOf returns those of a quoted string, if each is a byte.
func lettersOf(text string) []string {
	s, err := strconv.Unquote(text)
	if err != nil || text[0] != '"' || s == "" || strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		return nil
	}
	return strings.Split(s, "")
}

// cell returns the short form of a value.
func cell(text string) string {
	switch {
	case text == "true":
		return "T"
	case text == "false":
		return "F"
	case len(text) == 3 && text[0] == '\'':
		return text[1:2]
	}
	return text
}
