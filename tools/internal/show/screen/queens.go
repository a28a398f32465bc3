package screen

import (
	"fmt"
	"slices"

	"eightqueens/tools/board"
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
	step := m.Steps[m.at]
	caption := append(m.caption(), m.background()...)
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
	gap := []string{""}
	footer := m.ends(step.Totals.String(), m.pace())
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

// board draws the queens, and beside the board the column that a cursor has run on to.
func (m boardPanes) board() []string {
	lines, spare := []string{"   "}, m.N
	if square := m.Steps[m.at].Square; square != nil && (square.Col < 0 || square.Col > m.N) {
		spare = square.Col
	}
	for row := range m.N {
		lines[0] += faint.Render(fmt.Sprintf("%2d ", row))
		line := faint.Render(fmt.Sprintf("%2d ", row))
		for col := range m.N {
			line += m.square(board.Square{Row: row, Col: col})
		}
		lines = append(lines, line+m.square(board.Square{Row: row, Col: spare}))
	}
	if square := m.Steps[m.at].Square; square != nil && square.Col == spare {
		lines[0] += bad.Render(fmt.Sprintf("%2d", spare))
	}
	return lines
}

func (m boardPanes) square(square board.Square) string {
	step := m.Steps[m.at]
	is := func(other *board.Square) bool { return other != nil && *other == square }
	standing := board.Squares(step.Node.Queens)
	queen := slices.Contains(standing, square)
	attacks := func(q board.Square) bool { return q.Row < square.Row && board.Line(q, square) != "" }
	// A queen that is being lifted still shows what she attacked: that is why she goes.
	attacked := slices.ContainsFunc(standing, attacks) || step.Kind == queens.Lift && attacks(*step.Square)
	switch {
	case is(step.Attacker):
		return bad.Render("(Q)")
	case is(step.Square) && queen && step.Node.Outcome == queens.Illegal:
		return bad.Render("[Q]")
	case is(step.Square) && queen:
		return active.Render("[Q]")
	case is(step.Square) && step.Kind == queens.Lift:
		return active.Render("[ ]")
	case is(step.Square) && step.Kind == queens.Safe:
		return good.Render("[?]")
	case is(step.Square):
		return bad.Render("[?]")
	case queen && step.Kind == queens.Solution:
		return good.Render(" Q ")
	case queen:
		return strong.Render(" Q ")
	case m.atFocus() && is(m.Want):
		return good.Render("<.>")
	case square.Col >= m.N || square.Col < 0:
		return "   "
	case square.Row >= len(standing) && attacked:
		return faint.Render(" x ")
	}
	return " . "
}

// tree draws the part of the search tree that is around the current board.
func (m boardPanes) tree(height, width int) (lines []string) {
	current := m.Steps[m.at].Node
	tree := m.Tree(m.at)
	tree, _ = around(tree, slices.IndexFunc(tree, func(b queens.Branch) bool { return b.Node == current }), height)
	roomy := 5*m.N+len("> []  dead end") <= width
	for _, branch := range tree {
		node := branch.Node
		marker := "  "
		label := fmt.Sprint(node.Queens)
		style := plain
		if !roomy && node.Parent != nil {
			branch.Stem = narrow(branch.Stem)
			label = node.Square().String()
		}
		outcome := node.OutcomeAt(m.at)
		switch {
		case outcome == queens.Solved:
			style = good
		case outcome == queens.Illegal:
			style = bad
		case node.Leads(current):
			style = active
		}
		if node == current {
			marker = "> "
		}
		lines = append(lines, marker+faint.Render(branch.Stem)+style.Render(label+"  "+string(outcome)))
	}
	return lines
}

// place shows how the search remembers where it is: the calls under way,
// innermost first, or else the cursors.
func (m boardPanes) place(height int) []string {
	step := m.Steps[m.at]
	if m.HasCursors() {
		return []string{faint.Render("cursors"), fmt.Sprint(step.Cursors())}
	}
	if step.Stack == nil {
		return nil
	}
	lines := []string{faint.Render("call stack")}
	for frame := step.Stack; frame != nil; frame = frame.Caller {
		lines = append(lines, frame.Call)
	}
	if height > 2 && len(lines) > height {
		lines[height-1] = faint.Render(fmt.Sprintf("and %d more", len(lines)-height+1))
	}
	return lines
}
