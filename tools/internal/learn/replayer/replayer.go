// Package replayer chooses what to replay, and records it: on the board with package
// queens, or else with package trace. Either gives a view.Replay, for screen or page to draw.
package replayer

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/problem"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/show/queens"
	"eightqueens/tools/internal/show/target"
	"eightqueens/tools/internal/show/trace"
	"eightqueens/tools/internal/show/view"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/judge"
	"eightqueens/tools/replay"
	"eightqueens/tools/words"
)

// A Request says what to replay of a lesson or a problem.
type Request struct {
	Lesson    *course.Exercise
	Reference bool                  // replay that, and not the learner's work
	Work      submission.Submission // the learner's
	Graded    grade.Lesson          // that work, in this lesson

	Call string // in Go; "" for one from the hidden tests
	Func string // "" for the function that fails, or else the usual one
	N    int    // the size of a board; 0 for one that goes wrong, or else the usual one
}

// ErrRefused reports work that does not build. Its grade says why.
var ErrRefused = queens.ErrRefused

// OnBoard reports whether the replay opens on the queens' board, if the code allows.
func (req Request) OnBoard() bool { return req.Call == "" && replay.Calls(req.Lesson.ID) != nil }

// Fails reports whether what is replayed fails a check.
func (req Request) Fails() bool { return !req.Reference && req.Graded.Status == judge.Fail }

// files returns the learner's, or nil for the reference.
func (req Request) files() []source.File {
	if req.Reference {
		return nil
	}
	return req.Work.Lessons[req.Lesson.ID].Files
}

// failure returns the first check that fails, if any does.
func (req Request) failure() (first judge.Verdict) {
	if req.Fails() {
		first, _ = req.Graded.Failure()
	}
	return first
}

// check says why there is nothing to replay, or returns nil.
func (req Request) check() error {
	switch status := req.Graded.Status; {
	case req.Reference:
	case status == grade.Todo:
		return fmt.Errorf("%s is not started, so you have no search to replay yet; to watch the ideal one, run kata replay %s --reference", req.Lesson, req.Lesson.Short())
	case status != judge.Pass && status != judge.Fail:
		return fmt.Errorf("cannot replay %s: %s", req.Lesson, req.Graded.Message)
	case req.failure().Refused():
		return ErrRefused
	}
	return nil
}

// Lesson records a lesson's search on the board, or else as a trace of its calls.
func Lesson(ctx context.Context, tu tutor.Tutor, req Request) (view.Replay, error) {
	if err := req.check(); err != nil {
		return nil, err
	}
	note := ""
	if req.OnBoard() {
		r, err := queens.Record(ctx, tu.Toolchain, queens.Request{Lesson: req.Lesson, Files: req.files(), Failure: req.failure(), Func: req.Func, N: req.N})
		if err != nil {
			return nil, err
		}
		if !r.NoBoard {
			return r, nil
		}
		req.Call = r.Call
		note = r.Note
	}
	t, err := traceLesson(ctx, tu, req)
	if err != nil {
		return nil, err
	}
	if note != "" {
		t.Remarks = append(t.Remarks, note)
	}
	return t, nil
}

// traceLesson records the call that was asked for, or else one from the hidden tests.
func traceLesson(ctx context.Context, tu tutor.Tutor, req Request) (*trace.Trace, error) {
	e := req.Lesson
	traced := trace.Request{Lesson: req.Lesson, Files: req.files(), Queens: e.Part().Queens, Right: !req.Fails(), Fails: req.Fails(), Reveal: tu.Offers(req.Lesson)}
	if req.Reference {
		if e.Kind == course.HandedOut {
			return nil, tutor.ErrWithheld
		}
		traced.Files = e.Solution()
	}
	if e.Private() && !req.Fails() { // the cases of any other seed are the instructor's
		tu.Seed = problem.VisibleSeed
	}
	sample, err := tu.Sample(ctx, req.Lesson, traced.Files, req.Func)
	if err != nil {
		return nil, err
	}
	traced.Call, err = req.callToTrace(sample, traced.Queens)
	if err != nil {
		return nil, err
	}
	failure, sampled := req.failure(), traced.Call == sample.Call
	traced.Example = sample.Literal
	traced.Endless = sampled && (strings.HasPrefix(failure.Mistake, "endless") || failure.Mistake == "output-flood")
	if mend := req.mend(ctx, tu.Grader); mend != nil {
		traced.Mended = mend.Files
		traced.Line = mend.Line
	}
	t, err := trace.Record(ctx, tu.Toolchain, traced)
	if err != nil {
		return nil, err
	}
	t.Title = req.Lesson.ID + ", " + view.Whose(req.Reference)
	if req.Reference {
		t.Withhold()
	}
	if req.Fails() {
		t.Fails(failure, sampled && sample.Fails)
	}
	return t, nil
}

// mend returns nil if none is known. The replay is of use without one.
func (req Request) mend(ctx context.Context, g grade.Grader) *grade.Change {
	if !req.Fails() {
		return nil
	}
	explained, err := g.Explain(ctx, req.Work, req.Graded)
	if err != nil {
		return nil
	}
	return explained.Mend
}

var firstNumber = lazy.Regexp(`^(\w+\()\d+`)

// callToTrace puts in the size that was asked for, where the first number is one.
func (req Request) callToTrace(sample judge.Sample, sized bool) (string, error) {
	call := cmp.Or(req.Call, sample.Call)
	switch {
	case call == "":
		return "", fmt.Errorf("%s has no search called %q to replay; see kata read %s", req.Lesson, req.Func, req.Lesson.Short())
	case req.N == 0:
		return call, nil
	case !sized || !firstNumber().MatchString(call):
		return "", fmt.Errorf("%s has no size for -n to set; say what to replay, as in --call %.200s", req.Lesson, tutor.Quote(sample.Call))
	}
	return firstNumber().ReplaceAllString(call, fmt.Sprint("${1}", req.N)), nil
}

// Own records a call of code that belongs to no lesson. If that does not build, the
// error is a [*target.Refused].
func Own(ctx context.Context, tc *build.Toolchain, name string, code target.Target, call string) (view.Replay, error) {
	t, err := trace.Record(ctx, tc, trace.For(code, call))
	if err != nil {
		return nil, err
	}
	t.Title = words.Plain(name)
	return t, nil
}

// Likely returns the lessons that a replay may be meant of, if none is named: the one
// whose folder is dir, or else those that are started, and the first that has a search
// if none of them has one.
func Likely(c course.Catalogue, work submission.Submission, dir string) []*course.Exercise {
	first := c.Where(func(e *course.Exercise) bool { return replay.Calls(e.ID) != nil })[0]
	var started []*course.Exercise
	for _, e := range c {
		if filepath.Base(dir) == e.ID {
			return []*course.Exercise{e}
		}
		if e.Started(work.Lessons[e.ID].Files) {
			started = append(started, e)
		}
	}
	if started == nil || started[len(started)-1].ID < first.ID {
		return append(started, first)
	}
	return started
}
