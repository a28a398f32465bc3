package screen

import (
	"fmt"
	"slices"

	"eightqueens/tools/internal/show/queens"
)

// boardPanes are those of a replay on a board: the queens, their tree, and the calls or cursors.
type boardPanes struct {
	*queens.Replay
	model // while it is drawn
}

// scene draws the current step. The code gives way when there is little room.
func (m boardPanes) scene(in model) []string {
	m.model = in
	const fixed = 6 // the title, the totals, the keys, and a gap between each two parts
	step, caption := m.Steps[m.at], append(m.caption(), m.background()...)
	caption = fit(caption, max(len(caption), 2))
	room := m.height - fixed - len(caption)
	code := max(min(room-m.N-1, max(room/2-1, 5), m.N+3), 0)
	upper := max(room-code, m.N+1)

	boardWidth := 3*m.N + 10
	top := beside(m.board(), m.tree(upper, m.width-boardWidth), boardWidth, upper)
	bottom := fit(m.place(code), code)
	if m.Sources != nil {
		bottom = beside(m.listing(code), m.place(code), m.width*5/8, code)
	}
	gap, footer := []string{""}, m.ends(step.Totals.String(), m.pace())
	return slices.Concat([]string{m.title()}, gap, top, gap, caption, gap, bottom, []string{footer})
}

// background returns what a viewer who starts at the wrong step would not know.
func (m boardPanes) background() (lines []string) {
	step := m.Steps[m.at]
	if m.atFocus() && step.Kind != queens.End {
		lines = m.wrap(plain, m.Crash)
	}
	if m.atFocus() && step.Totals.Tested == 0 {
		lines = append(lines, m.wrap(plain, m.Note)...)
	}
	return lines
}

func (m boardPanes) keys() string {
	if m.Focus != nil {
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

func (m boardPanes) help(in model) string {
	text := fmt.Sprintf(boardHelp, in.leave())
	if m.Prints != "" {
		return untab(m.Printed()) + "\n\n" + text
	}
	return text
}
