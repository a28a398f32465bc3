package watch

import (
	"bytes"
	"context"
	"os"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/dev/seal"
	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/show/screen"
	"eightqueens/tools/internal/submission"
)

var first, second, third = course.Lessons()[0], course.Lessons()[1], course.Lessons()[2]

func newWorkspace(t *testing.T) (workspace.Workspace, submission.Submission) {
	w := workspace.Workspace(t.TempDir())
	_, err := workspace.LayOut(string(w), course.BuiltIn())
	require.NoError(t, err)
	work, err := w.Work(course.BuiltIn())
	require.NoError(t, err)
	return w, work
}

// A learner sits before the loop, with the real grader behind it.
type learner struct {
	*model
	t     *testing.T
	inbox chan tea.Msg
}

func sitDown(t *testing.T, c config.Config) learner {
	w, work := newWorkspace(t)
	t.Chdir(string(w))
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	c.Mend = false
	guide := tutor.Tutor{Workspace: w, Grader: grade.Grader{Toolchain: toolchain, Config: c}}
	u := learner{newModel(t.Context(), guide, work, nil), t, make(chan tea.Msg, 100)}
	u.send = func(msg tea.Msg) { u.inbox <- msg }
	t.Cleanup(u.jobs.Wait)
	u.Init()
	u.wait()
	return u
}

// wait lets every job finish.
func (u learner) wait() {
	for u.jobs.Wait(); len(u.inbox) > 0; u.jobs.Wait() {
		u.Update(<-u.inbox)
	}
}

func (u learner) write(l *course.Exercise, src []byte) {
	require.NoError(u.t, os.WriteFile(u.tutor.Workspace.Path(l.Dir()+"/"+l.File()), src, 0o644))
	work, err := u.tutor.Workspace.Work(course.BuiltIn())
	u.Update(saved{work, err})
}

func (u learner) saves(l *course.Exercise, src []byte) string {
	u.write(l, src)
	u.wait()
	return u.sees()
}

func (u learner) presses(keys ...rune) string {
	for _, key := range keys {
		u.Update(tea.KeyPressMsg{Code: key})
		u.wait()
	}
	return u.sees()
}

// sees returns the screen, which must fill the terminal exactly.
func (u learner) sees() string {
	text := ansi.Strip(u.View().Content)
	assert.LessOrEqual(u.t, lipgloss.Width(text), u.width)
	assert.Equal(u.t, u.height, lipgloss.Height(text))
	return text
}

func attempt(l *course.Exercise) []byte { return append(l.Stub(), "const started = true\n"...) }

func TestItChecksEachSaveAndMovesOn(t *testing.T) {
	u := sitDown(t, config.Default())
	assert.Contains(t, u.sees(), "Next: 01-safety")
	assert.Contains(t, u.saves(first, []byte("package safety\nfunc {")), "safety.go:2")
	assert.Contains(t, u.presses('s'), "Pass the lesson first")

	screen := u.saves(first, first.Reference())
	assert.Contains(t, screen, "1 of 6 passed")
	assert.Contains(t, screen, "01-safety  passed all")
	assert.Regexp(t, `Your code took [\d,]+ steps, and the reference [\d,]+`, screen)
	assert.Contains(t, screen, "Next: 02-recursive")
	assert.Regexp(t, `your code +[\d,]+ *\n +the reference +[\d,]+`, u.presses('s', tea.KeyEnd))

	// Breaking a passed lesson goes back to it.
	screen = u.saves(first, attempt(first))
	assert.Contains(t, screen, "0 of 6 passed")
	assert.Regexp(t, `\n01: .*\(not yet\)`, screen)
}

func TestLessonsCanBeTakenInAnyOrder(t *testing.T) {
	u := sitDown(t, config.Default())
	assert.Contains(t, u.presses('l', tea.KeyDown), "> 02-recursive")
	assert.Contains(t, u.presses(tea.KeyEnter), "Next: 02-recursive")
	assert.Regexp(t, `\n03: .*\(not yet\)`, u.saves(third, attempt(third)))
	assert.Contains(t, u.saves(third, third.Reference()), "Next: 04-collect")

	// A passed lesson that is chosen stays in hand.
	assert.Regexp(t, `\n03: .*\(passed\)`, u.presses('l', tea.KeyUp, tea.KeyEnter))
}

func TestItFollowsTheAssignment(t *testing.T) {
	u := sitDown(t, config.Config{Catalogue: course.BuiltIn(), Lessons: course.Catalogue{second}})
	assert.Contains(t, u.sees(), "Next: 02-recursive")
	screen := u.saves(second, second.Reference())
	assert.Contains(t, screen, "Every lesson that is graded passes")
	assert.NotContains(t, screen, "compare it with the reference")
	assert.Contains(t, u.presses('s'), "does not offer solutions")
}

func TestASaveCancelsTheCheckBeforeIt(t *testing.T) {
	u := sitDown(t, config.Default())
	u.write(first, []byte("package safety\nimport \"time\"\nfunc init() { time.Sleep(time.Hour) }\n"+
		"func Attacks(a, b, c, d int) bool { return true }\nfunc Safe(q []int, row int) bool { return true }\n"))
	stale, cancelled := u.running, false
	cancel := stale.cancel
	stale.cancel = context.CancelFunc(func() { cancelled = true; cancel() })

	u.write(first, attempt(first))
	require.True(t, cancelled)
	u.wait()

	// A result that was already on its way counts for nothing.
	stale.result = grade.Lesson{ID: first.ID, Status: "pass"}
	u.Update(stale)
	assert.Regexp(t, `\n01: .*\(not yet\)`, u.sees())
}

func TestTheLineFollowsTheVerdict(t *testing.T) {
	u := sitDown(t, config.Default())
	u.tutor.Mend, u.height = true, 50
	slip := bytes.Replace(second.Reference(), []byte("Safe(queens, row)"), []byte("Safe(queens, col)"), 1)
	u.write(second, slip)
	u.Update(<-u.inbox)
	assert.Contains(t, u.sees(), "Solve(")
	assert.Contains(t, u.sees(), "Looking for the line")
	u.wait()
	assert.Contains(t, u.sees(), "recursive.go:20    if safety.Safe(queens, col) {")
	assert.Contains(t, u.presses('h', 'h', 'h', 'h'), "+ if safety.Safe(queens, row) {")

	// A save ends the search, and what that may still send counts for nothing.
	u.write(second, append([]byte("\n"), slip...))
	u.Update(<-u.inbox)
	stale := u.searching
	require.NotNil(t, stale)
	u.saves(second, second.Reference())
	u.Update(stale)
	assert.Contains(t, u.sees(), "02-recursive  passed all")
}

func TestOnlyCtrlCInAReplayQuitsTheLoop(t *testing.T) {
	assert.Equal(t, tea.QuitMsg{}, afterReplay(screen.ErrQuitAll))
	assert.Equal(t, noticed(""), afterReplay(nil))
}

func TestTextAndHints(t *testing.T) {
	if !seal.Intact(os.DirFS("../../../.."), seal.Written(first.Dir(), first.TestFile())...) {
		t.Skip("a learner has changed the pages")
	}
	u := sitDown(t, config.Default())
	u.presses('t')
	assert.Contains(t, ansi.Strip(u.body.GetContent()), "press a for the answer")
	assert.NotContains(t, u.sees(), "for the answer", "it starts off the screen")
	assert.Regexp(t, `(?m)^Answer *$`, u.presses('a'))
	assert.NotContains(t, ansi.Strip(u.body.GetContent()), "press a for the answer")

	// A save shows its result, and the text then opens where it was left.
	place := u.presses(tea.KeySpace)
	assert.NotEqual(t, place, u.saves(first, append(first.Stub(), "// a note\n"...)))
	assert.Equal(t, place, u.presses('t'))

	for want := 1; want <= 3; want++ {
		u.presses('h')
		assert.Equal(t, want, strings.Count(u.body.GetContent(), "## "))
	}
	assert.Contains(t, u.presses('h'), "last hint")

	for _, size := range []tea.WindowSizeMsg{{Width: 30, Height: 10}, {Width: 200, Height: 60}} {
		u.Update(size)
		for _, key := range "htl" {
			u.presses(key)
		}
	}
}

func TestAShortTerminalKeepsTheWayOut(t *testing.T) {
	u := sitDown(t, config.Default())
	for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 5}, {Width: 20, Height: 5}, {Width: 80, Height: 1}} {
		u.Update(size)
		for _, key := range "stlh" { // s leaves a notice above the keys
			assert.Contains(t, u.presses(key), "q\u00a0quit")
		}
	}
}

func TestNothingPrintsOverTheScreen(t *testing.T) {
	w, work := newWorkspace(t)
	toolchain := &build.Toolchain{Preparing: func() { t.Error("a first build printed its notice") }}
	newModel(t.Context(), tutor.Tutor{Workspace: w, Grader: grade.Grader{Toolchain: toolchain, Config: config.Default()}}, work, nil)
	toolchain.Preparing()
}
