package screen

import (
	"fmt"
	"slices"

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
  ~  left a change in place`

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
	footer := m.ends(faint.Render("calls on each level: ")+m.levels(), m.pace())
	return slices.Concat([]string{m.title(), ""}, body, []string{""}, caption, []string{footer})
}

func (m callPanes) levels() (text string) {
	for depth, n := range m.Levels[:min(len(m.Levels), m.width)] {
		if c := m.Steps[m.at].Call; c != nil && c.Row.Depth == depth {
			text += active.Render("["+words.Number(n)+"]") + " "
		} else {
			text += words.Number(n) + " "
		}
	}
	return text
}

// tree draws the calls around the one that is under way. Those still to come are faint.
func (m callPanes) tree(height int) (lines []string) {
	var current *trace.Call
	if c := m.Steps[m.at].Call; c != nil {
		current = c.Row
	}
	shown, _ := around(m.Tree, slices.Index(m.Tree, current), height)
	from := 0
	if current != nil {
		from = max(current.Depth-max(m.width/20, 2), 0)
	}
	for _, c := range shown {
		marker, text, style := " "+c.Sign(), c.Label, plain
		if c.Leave <= m.at {
			text += c.Result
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
