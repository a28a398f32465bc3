package screen

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"eightqueens/tools/internal/show/trace"
	"eightqueens/tools/internal/show/view"
	"eightqueens/tools/words"
)

// callPanes are those of a trace: its tree and its variables.
type callPanes struct {
	*trace.Trace
	model // while it is drawn
}

func (m callPanes) keys() string {
	if m.Focus != nil {
		return "←→ step  ↑↓ call  n next mark  w back to the fault  ? why, and more"
	}
	return "←→ step  ↑↓ call  space play  +- speed  n next mark  ? more"
}

const traceHelp = `Keys
  ← →  or h l   one step               space   play or pause
  ↑ ↓  or k j   one call or return     + -     faster, slower
  p n           one mark or answer     w       where the replay opened
  g G           the start, the end     q       %s

The tree                               The variables
  >  the call under way                  [5]  this step reads or writes it
  !  did not put something back           5*  this step changed it
  =  the same as an earlier call         T F  true, false
  ~  left a change in place
  ✗  choices that a condition refused`

func (m callPanes) help(in model) string {
	return view.Summary(m.Trace) + "\n" + fmt.Sprintf(traceHelp, in.leave())
}

// scene draws the tree above the code, with the variables beside both.
func (m callPanes) scene(in model) []string {
	m.model = in
	caption := m.caption()
	caption = fit(caption, min(max(len(caption), 2), max(m.height/3, 1)))
	room := max(m.height-len(caption)-5, 0) // the title, the levels, the keys and two gaps
	right := min(max(m.width*2/5, 35), m.width/2+4)
	upper := room
	if m.Sources != nil {
		upper = room / 2
	}
	left := slices.Concat(fit(m.tree(upper), upper), m.listing(room-upper))
	body := beside(left, m.variables(right, room), m.width-right, room)
	footer := m.ends(m.levels(), m.pace())
	return slices.Concat([]string{m.title(), ""}, body, []string{""}, caption, []string{footer})
}

func (m callPanes) levels() string {
	if len(m.Levels) == 0 {
		return ""
	}
	text := faint.Render("calls on each level: ")
	for depth, n := range m.Levels[:min(len(m.Levels), m.width)] {
		if c := m.RowAt(m.at); c != nil && c.Level == depth {
			text += active.Render("["+words.Number(n)+"]") + " "
		} else {
			text += words.Number(n) + " "
		}
	}
	return text
}

// tree draws the calls around the one that is under way. Those still to come are faint.
func (m callPanes) tree(height int) (lines []string) {
	current := m.RowAt(m.at)
	shown, _ := around(m.Rows, slices.Index(m.Rows, current), height)
	from := 0
	if current != nil {
		from = max(current.Depth-max(m.width/20, 2), 0)
	}
	for _, c := range shown {
		marker := " " + c.Sign()
		text := c.Choice + c.Result
		style := plain
		if c.Refused {
			text += "  " + c.Mark()
		}
		switch {
		case c.Enter > m.at:
			style = faint
		case c.Leave <= m.at && c.Faulty:
			style = bad
		case c.Leave > m.at || c == current:
			style = active
		case c.Handed():
			style = good
		}
		if c == current {
			marker = ">" + marker[1:]
		}
		lines = append(lines, marker+" "+faint.Render(narrow(c.Stem(from)))+style.Render(text))
	}
	return lines
}

// variables draws those of the step. If they do not all fit, the ones that the step is
// about stay as pictures, and the others take a line each.
func (m callPanes) variables(width, height int) []string {
	step := m.Steps[m.at]
	head := "variables"
	if step.Returns() {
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
		now := m.Picture(v)
		was := trace.Picture{}
		changed := old.Value != v.Value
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
		if step.Returns() && changed && len(was.Rows) == 1 {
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
