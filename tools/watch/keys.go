package watch

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/judge"
	"eightqueens/tools/tutor"
)

// A noticed message is a sentence for the foot of the screen.
type noticed string

// A solved message is a lesson's reference and walkthrough, in Markdown.
type solved struct {
	lesson *course.Exercise
	page   string
}

func (m *model) press(key tea.KeyPressMsg) tea.Cmd {
	m.notice = ""
	switch name := key.String(); {
	case name == "q" || name == "ctrl+c":
		return tea.Quit
	case name == "ctrl+z":
		return tea.Suspend
	case m.screen == listScreen && m.pick(name):
	case name == "esc" || name == "enter":
		m.open(checkScreen)
	case name == "l":
		m.cursor = cmp.Or(m.lesson, m.passed, course.Lessons()[0])
		m.toggle(listScreen)
	case name == "r" && m.replayed() != nil:
		return m.replay(m.replayed())
	case name == "s" && m.written() != nil:
		m.solve()
	case name == "k" && m.screen == checkScreen && m.offers(name):
		m.keep(m.shown)
	case name == "b" && (m.screen == huntScreen || m.screen == checkScreen && m.offers(name)):
		m.hunted = m.written()
		m.toggle(huntScreen)
	case name == "t" && m.lesson != nil:
		m.toggle(textScreen)
	case name == "h" && m.lesson != nil:
		m.hint()
	case name == "a" && m.screen == textScreen:
		m.toggleAnswer()
	case name == "home" || name == "g":
		m.body.GotoTop()
	case name == "end" || name == "G":
		m.body.GotoBottom()
	case strings.Contains("rsth", name) && m.lesson == nil:
		m.notice = "Press l to choose a lesson first."
	default:
		m.body, _ = m.body.Update(key)
	}
	return nil
}

// pick handles the keys that choose from the list, and reports whether key is one.
func (m *model) pick(key string) bool {
	all := m.tutor.Catalogue
	switch i := slices.Index(all, m.cursor); key {
	case "up", "k":
		m.cursor = all[max(i-1, 0)]
	case "down", "j":
		m.cursor = all[min(i+1, len(all)-1)]
	case "enter":
		m.open(checkScreen)
		m.turnTo(m.cursor)
		m.passed = nil
	default:
		return false
	}
	return true
}

// written returns the lesson that s is about: the one just passed, until the
// learner saves again or chooses another.
func (m *model) written() *course.Exercise { return cmp.Or(m.passed, m.lesson) }

// replayed returns the lesson that r is about: the same, unless the one in hand fails.
func (m *model) replayed() *course.Exercise {
	if m.shown.Status == judge.Fail {
		return m.lesson
	}
	return m.written()
}

// offers reports whether a key has anything to show just now.
func (m *model) offers(key string) bool {
	switch key {
	case "t", "h":
		return m.lesson != nil
	case "r":
		status := m.progress[m.replayed()].Status
		return status == judge.Pass || status == judge.Fail
	case "k":
		return m.shown.Status == judge.Fail && tutor.Replays(m.shown)
	case "b":
		if m.written() == nil {
			return false
		}
		_, tested := m.work.Tests[m.written().ID]
		return (tested || m.progress.Passed(m.written())) && m.written().Kind != course.HandedOut
	case "s":
		return m.progress.Passed(m.written()) && m.tutor.Offers(m.written())
	}
	return true
}

// toggleAnswer unfolds or folds the answer, and scrolls to where the text changes.
func (m *model) toggleAnswer() {
	before := strings.Split(m.body.GetContent(), "\n")
	m.answer = !m.answer
	m.fill()
	for i, line := range strings.Split(m.body.GetContent(), "\n") {
		if i == len(before) || line != before[i] {
			m.body.SetYOffset(i - m.body.Height()/3) // the question stays in sight
			return
		}
	}
}

// hint shows one more hint, below the failure that it may explain.
func (m *model) hint() {
	graded := m.shown
	graded.ID = m.lesson.ID // it may have no grade yet
	hints, left, err := m.tutor.Hints(graded)
	if err != nil {
		m.notice = err.Error()
		return
	}
	m.open(checkScreen)
	if m.hints = hints; hints == nil {
		m.notice = "This problem has no hints."
	} else if left == 0 {
		m.notice = "That is the last hint."
	}
	m.fill()
	m.body.GotoBottom()
}

func (m *model) solve() {
	switch l := m.written(); {
	case m.screen == solutionScreen:
		m.open(checkScreen)
	case !m.tutor.Offers(l):
		m.notice = "This assignment does not offer solutions."
	case !m.progress.Passed(l):
		m.notice = "Pass the lesson first, or run " + m.tutor.Command("solution", l) + " --force"
	default:
		m.notice = "Running the reference..."
		mine := m.progress[l]
		m.jobs.Go(func() { m.send(m.fetchSolution(mine)) })
	}
}

func (m *model) fetchSolution(mine grade.Lesson) tea.Msg {
	page, err := m.tutor.Solution(m.ctx, mine)
	if err != nil {
		return noticed(err.Error())
	}
	return solved{m.tutor.Exercise(mine), page}
}

// replay lends the terminal to "kata replay". What that says on its way out
// would vanish behind the loop, so it becomes a notice.
func (m *model) replay(l *course.Exercise) tea.Cmd {
	self, err := os.Executable()
	if err != nil {
		m.notice = err.Error()
		return nil
	}
	cmd := exec.CommandContext(m.ctx, self, append([]string{"replay", l.ID, "--nested", "--config=" + m.configFile}, m.tutor.Flags...)...)
	cmd.Cancel = func() error { // so that it can stop its own children
		if cmd.Process.Signal(os.Interrupt) != nil {
			return cmd.Process.Kill()
		}
		return nil
	}
	var said bytes.Buffer
	cmd.Stderr = &said
	return tea.ExecProcess(cmd, func(err error) tea.Msg {
		if cmd.ProcessState == nil {
			return noticed(err.Error())
		}
		return afterReplay(cmd.ProcessState.ExitCode(), said.String())
	})
}

// afterReplay returns what the loop makes of a replay's exit code and errors.
func afterReplay(code int, said string) tea.Msg {
	const fellShort, interrupted = 1, 130
	switch {
	case code == interrupted:
		return tea.Quit()
	case code == fellShort && said == "":
		return noticed("There is nothing to replay until you mend this.")
	}
	return noticed(strings.TrimPrefix(strings.TrimSpace(said), "kata: "))
}
