package watch

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/replayer"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/show/screen"
	"eightqueens/tools/internal/show/view"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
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
		m.replay(m.replayed())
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
	all := m.tutor.Listed()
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
	m.hints = hints
	if hints == nil {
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

// replay records a lesson's search, which takes a moment.
func (m *model) replay(l *course.Exercise) {
	m.notice = "Recording your search..."
	req := replayer.Request{Lesson: l, Work: m.work}
	m.jobs.Go(func() {
		r := recorded{ctx: m.ctx}
		var err error
		req.Graded, err = m.tutor.Lesson(m.ctx, req.Work, l)
		if err == nil {
			r.replay, err = replayer.Lesson(m.ctx, m.tutor, req)
		}
		if err != nil {
			m.send(noticed(words.Sentence(err)))
			return
		}
		m.send(r)
	})
}

// A recorded message is a replay that is ready. It is a [tea.ExecCommand], so that the loop
// can lend it the terminal.
type recorded struct {
	ctx    context.Context
	replay view.Replay
}

func (r recorded) Run() error        { return screen.Run(r.ctx, r.replay, true) }
func (recorded) SetStdin(io.Reader)  {}
func (recorded) SetStdout(io.Writer) {}
func (recorded) SetStderr(io.Writer) {}

func afterReplay(err error) tea.Msg {
	switch {
	case errors.Is(err, screen.ErrQuitAll):
		return tea.Quit()
	case err != nil:
		return noticed(words.Sentence(err))
	}
	return noticed("")
}
