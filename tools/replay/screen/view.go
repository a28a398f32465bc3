package screen

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"eightqueens/tools/replay"
	"eightqueens/tools/words"
)

// The terminal's own colours suit its background. Each only repeats what a
// character or a word already says.
var (
	plain  = lipgloss.NewStyle()
	strong = plain.Bold(true)
	faint  = plain.Faint(true)
	good   = strong.Foreground(lipgloss.Green)
	bad    = strong.Foreground(lipgloss.Red)
	active = strong.Foreground(lipgloss.Blue)
)

func (m model) View() tea.View {
	lines, keys := m.notes(), "↑↓ scroll  any other key: back to the replay"
	if m.reading {
		lines = lines[min(m.scroll, len(lines)):]
	} else {
		lines, keys = m.scene(), m.keys()
	}
	lines = append(fit(lines, m.height-1), faint.Render(keys))
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, m.width, "…")
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.AltScreen = true
	return view
}

// scene draws the current step. The code gives way when there is little room.
func (m model) scene() []string {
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

func (m model) caption() []string {
	step, style := m.Steps[m.at], strong
	if step.Kind == replay.Solution {
		style = good
	}
	lines := m.wrap(style, step.Text)
	switch {
	case m.Wrong != nil && m.at == m.Wrong.Step:
		lines = append(lines, m.wrap(bad, m.Wrong.Heading+". "+m.Wrong.Text)...)
		if step.Totals.Tested == 0 {
			lines = append(lines, m.wrap(plain, m.Note)...)
		}
	case m.at == 0:
		lines = append(lines, m.wrap(plain, m.Note)...)
	}
	return lines
}

func (m model) progress() string {
	return fmt.Sprintf("step %s of %s", words.Number(m.at), words.Number(len(m.Steps)-1))
}

func (m model) pace() string {
	if m.playing {
		return fmt.Sprintf("playing, %d/s", speeds[m.speed])
	}
	return faint.Render(fmt.Sprintf("paused, %d/s", speeds[m.speed]))
}

func (m model) keys() string {
	if m.Wrong != nil {
		return "←→ step  space play  n next solution  w wrong step  ? why, and more  q " + m.leave()
	}
	return "←→ step  ↑↓ queen  space play  +- speed  n next solution  ? more  q " + m.leave()
}

// leave says what q does.
func (m model) leave() string {
	if m.nested {
		return "back"
	}
	return "quit"
}

const help = `Keys
  ← →  or h l   one step           space   play or pause
  ↑ ↓  or k j   one queen          + -     faster, slower
  p n           one solution       w       the first wrong step
  g G           the start, the end q       %s

The board
  Q  a queen       [?] the square tested    (Q) the queen that attacks it
  x  attacked      [ ] a queen lifted       <.> where the right search goes`

// notes returns what there is no room for beside the board.
func (m model) notes() []string {
	text := fmt.Sprintf(help, m.leave())
	if m.Prints != "" {
		text = "Your code printed:\n\n    " + strings.ReplaceAll(untab(m.Prints), "\n", "\n    ") + "\n\n" + text
	}
	if m.Check != "" {
		text = words.Wrap(m.Check, "") + "\n" + text
	}
	return strings.Split(text, "\n")
}

func (m model) wrap(style lipgloss.Style, text string) (lines []string) {
	for line := range strings.Lines(ansi.Wrap(text, m.width, "")) {
		lines = append(lines, style.Render(strings.TrimSpace(line)))
	}
	return lines
}

// ends puts two texts at the two ends of a line.
func (m model) ends(left, right string) string {
	return beside([]string{left}, []string{right}, max(m.width-lipgloss.Width(right), 0), 1)[0]
}

// beside joins two columns, the left one of the given width.
func beside(left, right []string, width, height int) []string {
	lines, right := fit(left, height), fit(right, height)
	for i, line := range lines {
		line = ansi.Truncate(line, width-1, "…")
		lines[i] = line + strings.Repeat(" ", max(width-lipgloss.Width(line), 0)) + right[i]
	}
	return lines
}

// fit cuts or pads lines to the given height.
func fit(lines []string, height int) []string {
	return slices.Concat(lines, make([]string, height))[:height]
}

// around returns at most height lines, with the one at index focus among them.
func around[E any](lines []E, focus, height int) (shown []E, first int) {
	first = max(min(focus-height/2, len(lines)-height), 0)
	return lines[first:min(first+height, len(lines))], first
}

func untab(text string) string { return strings.ReplaceAll(text, "\t", "  ") }
