// Package watch is the learner's loop: a screen that checks the work each time
// it is saved, and moves on when a lesson passes.
package watch

import (
	"context"
	"reflect"
	"slices"
	"sync"

	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/submission"
)

// Run shows the loop until the learner quits or ctx ends, and leaves no process
// behind. It starts at the lesson first or, if that is nil, at the first that has
// not passed.
func Run(ctx context.Context, t tutor.Tutor, work submission.Submission, first *course.Exercise) error {
	ctx, stop := context.WithCancel(ctx)
	m := newModel(ctx, t, work, first)
	program := tea.NewProgram(m, tea.WithContext(ctx), tea.WithoutSignalHandler())
	m.send = program.Send
	m.jobs.Go(func() {
		follow(ctx, t, saved{work: work}, func(s saved) { m.send(s) })
	})
	_, err := program.Run()
	stop()
	m.jobs.Wait()
	return err
}

// A model is the state of the loop.
type model struct {
	ctx   context.Context
	tutor tutor.Tutor
	send  func(tea.Msg) // how a job reports back
	jobs  sync.WaitGroup

	work       submission.Submission
	unreadable error          // why work is out of date
	progress   tutor.Progress // the grades of work that are known
	running    *check         // the check under way, if any
	searching  *search        // the latest search for a mend, if it is still wanted
	testRuns   map[testRunKey]*testRun

	lesson  *course.Exercise // the one in hand; nil until it is known, and when all pass
	advance bool             // leave it as soon as it is known to pass
	passed  *course.Exercise // the one just left in that way
	shown   grade.Lesson     // the latest grade, which stays up while a save is checked

	screen        page
	body          viewport.Model
	width, height int
	notice        string           // a word on the last key
	hints         []string         // those of lesson that the learner has asked for
	answer        bool             // whether the text has its answer unfolded
	bookmark      int              // how far the text is scrolled
	cursor        *course.Exercise // the one marked in the list
	solution      solved
	hunted        *course.Exercise
}

// A check is one run of the grader. It is its own message when it is done.
type check struct {
	cancel context.CancelFunc
	result grade.Lesson
}

// A search is one for the mend of a lesson. It is its own message when it is done.
type search struct {
	check
	lesson *course.Exercise
	done   bool // the model has had the message
}

func newModel(ctx context.Context, t tutor.Tutor, work submission.Submission, first *course.Exercise) *model {
	m := &model{ctx: ctx, tutor: t, work: work, progress: tutor.Progress{}, testRuns: map[testRunKey]*testRun{}, lesson: first, body: viewport.New(), width: 80, height: 24}
	m.body.FillHeight = true
	t.Toolchain.Preparing = func() {} // a print would corrupt the screen, which says what is under way
	return m
}

func (m *model) Init() tea.Cmd {
	m.proceed()
	m.fill()
	return nil
}

func (m *model) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width = msg.Width
		m.height = msg.Height
	case tea.KeyPressMsg:
		cmd = m.press(msg)
	case saved:
		m.save(msg)
	case *check:
		if msg == m.running { // any other is stale
			m.running = nil
			m.progress[m.tutor.Exercise(msg.result)] = msg.result
		}
	case *search:
		if msg == m.searching {
			msg.done = true
			m.progress[msg.lesson] = msg.result
		}
	case *testRun:
		msg.done = true
	case solved:
		m.solution = msg
		m.open(solutionScreen)
	case recorded:
		cmd = tea.Exec(msg, afterReplay)
	case noticed:
		m.notice = string(msg)
	default:
		return m, nil
	}
	m.proceed()
	m.fill()
	return m, cmd
}

// save forgets the grades of the lessons that have changed, and turns to one of them.
func (m *model) save(s saved) {
	m.unreadable = s.err
	if s.err != nil {
		m.open(checkScreen)
		return
	}
	tested := m.forgetTestRuns(s.work)
	changed := slices.DeleteFunc(m.tutor.Order(), func(l *course.Exercise) bool {
		return reflect.DeepEqual(m.work.Lessons[l.ID], s.work.Lessons[l.ID])
	})
	m.work = s.work
	if len(changed) > 0 || m.screen != checkScreen && (m.screen != huntScreen || tested != m.hunted) {
		m.open(checkScreen)
	}
	if len(changed) == 0 {
		if tested != nil && tested != m.lesson {
			m.turnTo(tested)
			m.passed = nil
		}
		return
	}
	for _, l := range changed {
		delete(m.progress, l)
	}
	if !slices.Contains(changed, m.lesson) {
		m.turnTo(changed[0])
	}
	m.advance = true
	m.passed = nil
	m.cancel()
	m.stopSearch()
	if m.shown.Change() != nil {
		m.hints = nil
	}
	// Their lines have moved, or are mended.
	m.shown.Findings = nil
	m.shown.Mend = nil
	m.shown.Partial = nil
}

// turnTo makes l the lesson in hand.
func (m *model) turnTo(l *course.Exercise) {
	if l != m.lesson {
		m.hints = nil
		m.answer = false
		m.bookmark = 0
		m.stopSearch()
	}
	m.lesson = l
	m.advance = false
	m.shown = m.progress[l]
}

// proceed moves on from a lesson that has passed, and starts the most useful check.
func (m *model) proceed() {
	if m.advance && m.progress.Passed(m.lesson) {
		m.open(checkScreen)
		m.passed = m.lesson
		m.turnTo(nil)
	}
	order := m.order()
	if next := m.progress.Open(order); m.lesson == nil && m.known(next) {
		m.turnTo(next)
	}
	if m.known(m.lesson) {
		m.shown = m.progress[m.lesson]
		if m.searching == nil && m.tutor.Explains(m.shown) {
			m.startSearch()
		}
	}
	for _, l := range slices.Concat([]*course.Exercise{m.lesson}, order) {
		if m.running == nil && l != nil && !m.known(l) {
			m.start(l)
		}
	}
	m.startTestRuns()
}

// order lists the lessons to move on to: onward from the one just passed, but
// through all of the assignment before any other.
func (m *model) order() []*course.Exercise {
	if m.passed == nil {
		return m.tutor.Order()
	}
	onward := m.tutor.After(m.passed)
	if !m.tutor.Assigned(m.passed) {
		return onward
	}
	extra := func(l *course.Exercise) bool { return !m.tutor.Assigned(l) }
	return slices.Concat(slices.DeleteFunc(slices.Clone(onward), extra), onward)
}

func (m *model) known(l *course.Exercise) bool {
	_, ok := m.progress[l]
	return ok
}

func (m *model) start(l *course.Exercise) {
	ctx, cancel := context.WithCancel(m.ctx)
	c, work := &check{cancel: cancel}, m.work
	m.running = c
	m.jobs.Go(func() {
		defer cancel()
		var err error
		c.result, err = m.tutor.Lesson(ctx, work, l)
		if err == nil { // it fails only if cancelled
			m.send(c)
		}
	})
}

func (m *model) cancel() {
	if m.running != nil {
		m.running.cancel()
		m.running = nil
	}
}

// startSearch looks for the mend of the lesson in hand, whose verdict is up already.
func (m *model) startSearch() {
	ctx, cancel := context.WithCancel(m.ctx)
	s := &search{check: check{cancel: cancel}, lesson: m.lesson}
	work := m.work
	graded := m.shown
	m.searching = s
	m.jobs.Go(func() {
		defer cancel()
		var err error
		s.result, err = m.tutor.Explain(ctx, work, graded)
		if err != nil && ctx.Err() == nil {
			m.send(noticed("Could not look for the line: " + err.Error()))
		}
		m.send(s)
	})
}

func (m *model) stopSearch() {
	if m.searching != nil {
		m.searching.cancel()
		m.searching = nil
	}
}
