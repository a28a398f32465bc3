package watch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/markdown"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// A page is what lies between the head and the foot.
type page int

const (
	checkScreen page = iota
	textScreen
	listScreen
	solutionScreen
	huntScreen
)

var (
	bold  = lipgloss.NewStyle().Bold(true)
	faint = lipgloss.NewStyle().Faint(true)
	good  = bold.Foreground(lipgloss.Green)
	bad   = bold.Foreground(lipgloss.Red)
)

// open turns to the top of a screen, or to the learner's place in the text.
func (m *model) open(s page) {
	if m.screen == textScreen {
		m.bookmark = m.body.YOffset()
	}
	m.screen, m.notice = s, ""
	m.fill()
	m.body.GotoTop()
	if s == textScreen {
		m.body.SetYOffset(m.bookmark)
	}
}

func (m *model) toggle(s page) {
	if m.screen == s {
		s = checkScreen
	}
	m.open(s)
}

// fill lays out the body. A line that is too long is broken, never cut short.
func (m *model) fill() {
	content := ansi.Hardwrap(strings.ReplaceAll(strings.TrimRight(m.content(), "\n"), "\t", "    "), m.width, true)
	m.body.SetWidth(m.width)
	m.body.SetHeight(max(1, m.height-lipgloss.Height(m.head())-lipgloss.Height(m.foot())))
	m.body.SetContent(content)
	if m.screen == listScreen {
		line := slices.IndexFunc(strings.Split(content, "\n"), func(line string) bool { return strings.HasPrefix(line, ">") })
		m.body.SetYOffset(line - m.body.Height()/2)
	}
}

// View gives up the top lines if the terminal is too short, so that the keys stay in sight.
func (m *model) View() tea.View {
	lines := strings.Split(m.head()+"\n"+m.body.View()+"\n"+m.foot(), "\n")
	view := tea.NewView(strings.Join(lines[max(0, len(lines)-m.height):], "\n"))
	view.AltScreen = true
	return view
}

func (m *model) head() string {
	all := m.tutor.Order()
	l := cmp.Or(m.lesson, m.progress.Open(m.order()), m.passed, all[len(all)-1])
	switch m.screen {
	case solutionScreen:
		l = m.solution.lesson
	case huntScreen:
		l = m.hunted
	}
	title := fmt.Sprintf("%s: %s  (%s)", l.Short(), words.Plain(m.tutor.Workspace.Shown(l).Title()), m.progress.Status(l))
	return m.fit(m.tutor.Summary(m.progress, m.tutor.Part(l))) + "\n" + m.fit(title) + "\n" + m.rule("")
}

func (m *model) foot() string {
	more := ""
	switch {
	case !m.body.AtBottom():
		more = " more below: ↓ or space "
	case !m.body.AtTop():
		more = " more above: ↑ "
	}
	keys := []string{"t text", "h hint", "l list", "r replay", "k keep", "b hunt bugs", "s solution", "q quit"}
	switch m.screen {
	case textScreen:
		keys = []string{"↑↓ scroll", "a answer", "h hint", "esc back", "q quit"}
	case listScreen:
		keys = []string{"↑↓ choose", "enter open", "esc back", "q quit"}
		more = ""
	case solutionScreen, huntScreen:
		keys = []string{"↑↓ scroll", "esc back", "q quit"}
	}
	var line []string
	for _, key := range keys {
		if key, action, _ := strings.Cut(key, " "); m.offers(key) {
			line = append(line, bold.Render(key)+"\u00a0"+action)
		}
	}
	text := strings.Join(line, "   ")
	if m.notice != "" {
		text = words.Plain(m.notice) + "\n" + text
	}
	return m.rule(more) + "\n" + ansi.Hardwrap(ansi.Wordwrap(text, m.width-1, ""), m.width, true)
}

func (m *model) fit(line string) string { return ansi.Truncate(line, m.width, "…") }

func (m *model) rule(label string) string {
	return m.fit(faint.Render("──") + label + faint.Render(strings.Repeat("─", max(0, m.width-2-lipgloss.Width(label)))))
}

func (m *model) content() string {
	switch {
	case m.screen == listScreen:
		return m.tutor.List(m.progress, m.cursor)
	case m.screen == huntScreen:
		return m.huntPage()
	case m.screen == solutionScreen:
		return markdown.Render(m.solution.page, m.width)
	case m.screen == textScreen && m.answer:
		return markdown.Render(markdown.Unfold(tutor.Page(m.tutor.Workspace.Shown(m.lesson))), m.width)
	case m.screen == textScreen:
		return markdown.Render(markdown.Fold(tutor.Page(m.tutor.Workspace.Shown(m.lesson)), "Predict first. Then press **a** for the answer."), m.width)
	case m.unreadable != nil:
		return words.Wrap(words.Plain(m.unreadable.Error()), "")
	}
	text := m.standing()
	switch { // on the way from the assignment to the other lessons, and from those to practice
	case m.shown.Status != grade.Todo || m.progress.Open(m.tutor.Lessons) != nil:
	case m.progress.Open(tutor.Basics()) == nil && m.lesson.Kind == course.Practice && (m.passed == nil || !m.passed.IsProblem()):
		text = tutor.Finished + "\n\n" + text
	case m.passed == nil || m.tutor.Assigned(m.passed):
		text = tutor.Extra + "\n\n" + text
	}
	if side := m.tutor.SideRoad(m.lesson); side != nil && m.shown.Status == grade.Todo && !m.progress.Passed(side) {
		text += "\n" + words.Wrap("Or take a side road first, and make the queens search faster: press "+bold.Render("l")+", and choose "+side.ID+".", "")
	}
	if m.passed != nil {
		text = m.verdict(m.passed) + "\n" + text
	}
	if len(m.hints) > 0 {
		text += "\n" + markdown.Render(strings.Join(m.hints, ""), m.width)
	}
	return text
}

// standing says how the lesson in hand stands, and what to do about it.
func (m *model) standing() string {
	l := m.lesson
	switch {
	case l == nil && m.progress.Open(m.tutor.Order()) == nil:
		return m.tutor.Farewell(m.work)
	case m.shown.Status == "":
		return "Checking...\n"
	case m.shown.Status == grade.Todo:
		return fmt.Sprintf("%s\n\n  1. Press %s to read the %s.\n  2. Open %s in your editor, and fill it in.\n  3. Save. This screen checks each save, so leave it open.\n",
			bold.Render("Next: "+l.ID), bold.Render("t"), l.Noun(), m.tutor.File(l)) + m.ownTests(l)
	case m.shown.Status == judge.Pass:
		return m.verdict(l)
	case m.shown.Status == judge.Fail:
		return m.failure()
	}
	return report.Lesson(m.shown) + "\n" + m.tutor.Next(m.shown)
}

func (m *model) failure() string {
	text := highlight(m.tutor.Locate(m.lesson, report.Lesson(m.shown)), bad)
	if m.searching != nil && !m.searching.done && report.Finding(m.shown) == "" {
		text += "\n  " + faint.Render("Looking for the line...") + "\n"
	}
	text += m.ownTests(m.lesson) + "\n  Next: edit " + m.tutor.File(m.lesson) + " and save.\n"
	if tutor.Replays(m.shown) {
		text += "  Or:   press " + bold.Render("r") + " to watch your search.\n"
	}
	return text
}

// verdict congratulates the learner on a lesson that has passed.
func (m *model) verdict(l *course.Exercise) string {
	graded := m.shown
	if l != m.lesson {
		graded = m.progress[l]
	}
	text := highlight(report.Lesson(graded), good) + m.cost(l) + m.ownTests(l)
	if m.tutor.Offers(l) {
		text += "\n  Press " + bold.Render("s") + " to compare it with the reference.\n"
	}
	if !graded.VisibleOnly {
		text += "  Press " + bold.Render("b") + " to try tests of your own on planted bugs.\n"
	}
	return text
}

// highlight styles the first line of text.
func highlight(text string, style lipgloss.Style) string {
	first, rest, _ := strings.Cut(text, "\n")
	return style.Render(first) + "\n" + rest
}
