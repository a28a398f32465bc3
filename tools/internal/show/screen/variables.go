package screen

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"eightqueens/tools/internal/show/trace"
)

// variables draws those of the step. If they do not all fit, the ones that the step is
// about stay as pictures, and the others take a line each.
func (m callPanes) variables(width, height int) []string {
	step := m.Steps[m.at]
	head := "variables"
	if step.Kind == trace.Leave {
		head = "given and shared, on return"
	} else if step.Call != nil && step.Call.Row != step.Call {
		head = "in " + step.Call.Label
	}
	type drawing struct {
		lines   []string
		line    string
		matters bool
	}
	var words []string
	var drawings []drawing
	if p, ok := m.BoardAt(m.at); ok {
		drawings = []drawing{{lines: draw("the board", p, p, nil, width)}}
	}
	for _, v := range step.Variables {
		old := m.Earlier(step, v)
		now, was, changed := m.Picture(v), trace.Picture{}, old.Value != v.Value
		if old.Value != nil {
			was = m.Picture(old)
		}
		line := v.Name + " = " + v.Value.String()
		if changed {
			line = active.Render(line + "*")
		}
		if now.Form == trace.Plain {
			words = append(words, line)
			continue
		}
		touched := step.Cells(v.Name, now)
		d := drawing{draw(v.Name, now, was, touched, width), line, changed || touched != nil}
		if step.Kind == trace.Leave && changed && len(was.Rows) == 1 {
			d.lines = slices.Concat(draw(v.Name+" on entry", was, was, nil, width), draw(v.Name+" on return", now, was, nil, width))
		}
		drawings = append(drawings, d)
	}
	for tight := 0; ; tight++ {
		lines := append([]string{faint.Render(head)}, pack(words, width)...)
		for i, d := range drawings {
			if i >= len(drawings)-tight && !d.matters {
				d.lines = pack([]string{d.line}, width)
			}
			lines = append(lines, d.lines...)
		}
		if len(lines) <= height || tight == len(drawings) {
			return lines
		}
	}
}

// pack puts as many words on each line as fit.
func pack(words []string, width int) (lines []string) {
	for _, word := range words {
		if n := len(lines) - 1; n >= 0 && lipgloss.Width(lines[n]+"  "+word) < width {
			lines[n] += "  " + word
		} else if word != "" {
			lines = append(lines, word)
		}
	}
	return lines
}

// draw draws a picture under its name, with the cells marked that differ from was.
func draw(name string, p, was trace.Picture, touched [][2]int, width int) []string {
	lines, wide := []string{strong.Render(name) + " " + faint.Render(p.Text)}, 1
	for _, text := range slices.Concat(p.Rows...) {
		wide = max(wide, lipgloss.Width(text))
	}
	for r, row := range p.Rows {
		var cells []string
		for c, text := range row {
			cell := fmt.Sprintf("%*s", wide, text)
			switch changed := !was.Has(r, c, text); {
			case slices.Contains(touched, [2]int{r, c}):
				cell = active.Render("[" + cell + "]")
			case changed:
				cell = active.Render(" " + cell + "*")
			case text == "0" || text == "F" || text == ".":
				cell = faint.Render(" " + cell + " ")
			default:
				cell = " " + cell + " "
			}
			if len(p.Rows) == 9 && len(row) == 9 && p.Form == trace.Grid && c%3 == 2 && c < 8 {
				cell += faint.Render("│")
			}
			cells = append(cells, cell)
		}
		if len(p.Rows) > 1 {
			lines = append(lines, faint.Render(fmt.Sprintf("%2d", r))+strings.Join(cells, ""))
			continue
		}
		for chunk := range slices.Chunk(cells, max((width-2)/(wide+2), 1)) {
			lines = append(lines, "  "+strings.Join(chunk, ""))
		}
	}
	return lines
}
