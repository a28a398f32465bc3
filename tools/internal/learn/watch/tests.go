package watch

import (
	"context"
	"reflect"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// A testRun is one run of tests that follows a verdict. It is its own message when it is done.
type testRun struct {
	cancel context.CancelFunc
	done   bool   // the model has had the message
	result string // for the job to fill in
}

// A testRunKey names a run.
type testRunKey struct {
	lesson *course.Exercise
	kind   testRunKind
}

type testRunKind int

const (
	ownRun       testRunKind = iota // the learner's tests, on their code
	huntRun                         // the same, on planted bugs
	referenceRun                    // the hidden tests, for the reference's steps
)

// forgetTestRuns ends those that new work has made stale. It returns a lesson whose tests
// have changed, if there is one.
func (m *model) forgetTestRuns(work submission.Submission) (edited *course.Exercise) {
	for _, l := range m.tutor.Order() {
		if !reflect.DeepEqual(m.work.Tests[l.ID], work.Tests[l.ID]) {
			edited = l
		}
		for _, key := range []testRunKey{{l, ownRun}, {l, huntRun}, {l, referenceRun}} {
			if t := m.testRuns[key]; t != nil && (edited == l || !reflect.DeepEqual(m.work.Lessons[l.ID], work.Lessons[l.ID])) {
				t.cancel()
				delete(m.testRuns, key)
			}
		}
	}
	return edited
}

// startTestRuns starts those that the screen is to show.
func (m *model) startTestRuns() {
	for _, l := range []*course.Exercise{m.lesson, m.passed} {
		graded, known := m.progress[l]
		if !known {
			continue
		}
		if graded.Status == judge.Pass {
			m.startTestRun(testRunKey{l, referenceRun}, func(ctx context.Context, _ submission.Submission) (string, error) {
				return m.tutor.Cost(ctx, graded)
			})
		}
		if _, some := m.work.Tests[l.ID]; some {
			m.startTestRun(testRunKey{l, ownRun}, func(ctx context.Context, work submission.Submission) (string, error) {
				tests, err := m.tutor.OwnTests(ctx, work, graded)
				return report.OwnTests(tests), err
			})
		}
	}
	if l := m.hunted; m.screen == huntScreen {
		m.startTestRun(testRunKey{l, huntRun}, func(ctx context.Context, work submission.Submission) (string, error) {
			h, err := m.tutor.Hunt(ctx, work, l)
			return report.Hunt(h), err
		})
	}
}

func (m *model) startTestRun(key testRunKey, run func(context.Context, submission.Submission) (string, error)) {
	if m.testRuns[key] != nil {
		return
	}
	ctx, cancel := context.WithCancel(m.ctx)
	t, work := &testRun{cancel: cancel}, m.work
	m.testRuns[key] = t
	m.jobs.Go(func() {
		defer cancel()
		var err error
		if t.result, err = run(ctx, work); err != nil {
			t.result = "\n" + words.Wrap(words.Sentence(err), "  ")
		}
		m.send(t)
	})
}

// ownTests returns what is known of a lesson's own tests.
func (m *model) ownTests(l *course.Exercise) string {
	t := m.testRuns[testRunKey{l, ownRun}]
	switch {
	case t == nil:
		return ""
	case !t.done:
		return "\n  " + faint.Render("Running your own tests...") + "\n"
	}
	return m.tutor.Locate(l, t.result)
}

// cost returns the steps of a lesson that has passed, once the reference's are known.
func (m *model) cost(l *course.Exercise) string {
	if t := m.testRuns[testRunKey{l, referenceRun}]; t != nil && t.done {
		return t.result
	}
	return ""
}

func (m *model) huntPage() string {
	text := "  Hunting...\n"
	if t := m.testRuns[testRunKey{m.hunted, huntRun}]; t != nil && t.done {
		text = t.result
	}
	return bold.Render(m.hunted.ID+"  hunt") + "\n\n" + text + "\n  Each save of " + m.tutor.TestFile(m.hunted) + " runs it again.\n"
}

// keep adds the call that fails to the learner's tests. The save then shows it red.
func (m *model) keep(graded grade.Lesson) {
	m.notice = "Writing the test..."
	work := m.work
	m.jobs.Go(func() {
		done, err := m.tutor.Keep(m.ctx, work, graded)
		if err != nil {
			done = words.Sentence(err)
		}
		m.send(noticed(done))
	})
}
