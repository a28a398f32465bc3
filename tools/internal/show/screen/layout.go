package screen

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"eightqueens/tools/internal/show/view"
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
	lines := m.noteLines()
	keys := "↑↓ scroll  any other key: back to the replay"
	if m.reading {
		lines = lines[min(m.scroll, len(lines)):]
	} else {
		lines = m.panes.scene(m)
		keys = m.panes.keys() + "  q " + m.leave()
	}
	lines = append(fit(lines, m.height-1), faint.Render(keys))
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, m.width, "…")
	}
	screen := tea.NewView(strings.Join(lines, "\n"))
	screen.AltScreen = true
	return screen
}

// title is the top line, with the step that is shown at its end.
func (m model) title() string {
	about := m.replay.About()
	progress := fmt.Sprintf("step %s of %s", words.Number(m.at), words.Number(m.last()))
	return m.ends(strong.Render(about.Call)+"  "+about.Title, progress)
}

var tones = map[view.Tone]lipgloss.Style{view.Neutral: strong, view.Good: good, view.Bad: bad}

// caption says what happens in the step. The focus and the first step have more to say.
func (m model) caption() []string {
	about := m.replay.About()
	lines := m.wrap(tones[m.replay.Tone(m.at)], m.replay.Caption(m.at))
	switch {
	case m.atFocus() && about.Focus.Text != "":
		return append(lines, m.wrap(bad, about.Focus.Heading+". "+about.Focus.Text)...)
	case m.at == 0:
		return slices.Concat(lines, m.wrap(plain, about.Note), m.wrap(plain, strings.Join(about.Remarks, " ")))
	}
	return lines
}

func (m model) atFocus() bool {
	focus := m.replay.About().Focus
	return focus != nil && focus.Step == m.at
}

func (m model) pace() string {
	if m.playing {
		return fmt.Sprintf("playing, %d/s", speeds[m.speed])
	}
	return faint.Render(fmt.Sprintf("paused, %d/s", speeds[m.speed]))
}

// leave says what q does.
func (m model) leave() string {
	if m.nested {
		return "back"
	}
	return "quit"
}

// noteLines returns what the grader says, and then the help.
func (m model) noteLines() []string {
	text := m.panes.help(m)
	if check := m.replay.About().Check; check != "" {
		text = words.Wrap(check, "") + "\n" + text
	}
	return strings.Split(text, "\n")
}

// listing shows the lines around the one that the code has reached.
func (m model) listing(height int) (lines []string) {
	name, line := m.replay.Position(m.at)
	for _, file := range m.replay.About().Sources {
		if file.Name != name || height < 2 {
			continue
		}
		lines = []string{faint.Render(file.Name)}
		shown, first := around(strings.Split(untab(string(file.Data)), "\n"), line-1, height-1)
		for i, text := range shown {
			if number := first + i + 1; number == line {
				lines = append(lines, active.Render(fmt.Sprintf(">%3d %s", number, text)))
			} else {
				lines = append(lines, faint.Render(fmt.Sprintf("%4d ", number))+text)
			}
		}
	}
	return lines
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

// narrow takes a column out of each level of the lines that lead to a node of a tree.
var narrow = strings.NewReplacer("─ ", "─", "│  ", "│ ", "   ", "  ").Replace
