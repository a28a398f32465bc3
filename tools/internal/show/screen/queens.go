package screen

import (
	"fmt"

	"eightqueens/tools/internal/show/queens"
)

// boardPanes is a replay on a board, as a subject.
type boardPanes struct {
	*queens.Replay
	model // while it is drawn
}

func (m boardPanes) last() int          { return len(m.Steps) - 1 }
func (m boardPanes) focus() (int, bool) { return m.Opening(), m.Wrong != nil }
func (m boardPanes) mark(step int) bool { return m.Steps[step].Kind == queens.Solution }

func (m boardPanes) turn(step int) bool {
	return m.Steps[step].Kind == queens.Place || m.Steps[step].Kind == queens.Lift || m.mark(step)
}

// scene draws the current step. The code gives way when there is little room.
func (m boardPanes) scene(in model) []string {
	m.model = in
	const fixed = 6 // the title, the totals, the keys, and a gap between each two parts
	step, caption := m.Steps[m.at], m.caption()
	caption = fit(caption, max(len(caption), 2))
	room := m.height - fixed - len(caption)
	code := max(min(room-m.N-1, max(room/2-1, 5), m.N+3), 0)
	upper := max(room-code, m.N+1)

	lines := []string{m.ends(strong.Render(m.Call)+"  "+m.Lesson.ID()+", "+m.Title(), m.progress()), ""}
	boardWidth := 3*m.N + 10
	lines = append(lines, beside(m.board(), m.tree(upper, m.width-boardWidth), boardWidth, upper)...)
	lines = append(append(append(lines, ""), caption...), "")
	if m.Sources == nil {
		lines = append(lines, fit(m.place(code), code)...)
	} else {
		lines = append(lines, beside(m.source(code), m.place(code), m.width*5/8, code)...)
	}
	return append(lines, m.ends(step.Totals.String(), m.pace()))
}

func (m boardPanes) caption() []string {
	step, style := m.Steps[m.at], strong
	if step.Kind == queens.Solution {
		style = good
	}
	lines := m.wrap(style, step.Text)
	switch {
	case m.Wrong != nil && m.at == m.Wrong.Step:
		lines = append(lines, m.wrap(bad, m.Wrong.Heading+". "+m.Wrong.Text)...)
		if step.Kind != queens.End {
			lines = append(lines, m.wrap(plain, m.Crash)...)
		}
		if step.Totals.Tested == 0 {
			lines = append(lines, m.wrap(plain, m.Note)...)
		}
	case m.at == 0:
		lines = append(lines, m.wrap(plain, m.Note)...)
	}
	return lines
}

func (m boardPanes) keys() string {
	if m.Wrong != nil {
		return "←→ step  space play  n next solution  w wrong step  ? why, and more"
	}
	return "←→ step  ↑↓ queen  space play  +- speed  n next solution  ? more"
}

const boardHelp = `Keys
  ← →  or h l   one step           space   play or pause
  ↑ ↓  or k j   one queen          + -     faster, slower
  p n           one solution       w       the first wrong step
  g G           the start, the end q       %s

The board
  Q  a queen       [?] the square tested    (Q) the queen that attacks it
  x  attacked      [ ] a queen lifted       <.> where the right search goes`

func (m boardPanes) notes(in model) string {
	return notes(m.Check, m.Prints, fmt.Sprintf(boardHelp, in.leave()))
}
