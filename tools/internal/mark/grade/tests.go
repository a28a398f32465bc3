package grade

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/hunt"
	"eightqueens/tools/internal/mark/keep"
	"eightqueens/tools/internal/mark/own"
	"eightqueens/tools/internal/mark/problem"
	"eightqueens/tools/internal/submission"
)

type (
	// A TestReport is how a learner's own tests fare on their solution.
	TestReport = own.Report
	// A Hunt is how they fare on the reference, and on the bugs planted in it.
	Hunt = hunt.Result
	// A Bug is one of those.
	Bug = hunt.Bug
)

// OwnTests runs the learner's own tests of a graded lesson. It does nothing if there are
// none, or if the solution does not build.
func (g Grader) OwnTests(ctx context.Context, sub submission.Submission, graded Lesson) (TestReport, error) {
	failure, _ := graded.Failure()
	if _, some := sub.Tests[graded.ID]; !some || graded.Status == Missing || graded.Status == Error || failure.Refused() {
		return TestReport{}, nil
	}
	req, err := g.testRequest(ctx, sub, g.Catalogue.Get(graded.ID))
	if err != nil {
		return TestReport{}, err
	}
	return own.Check(ctx, req)
}

func (g Grader) testRequest(ctx context.Context, sub submission.Submission, l *course.Exercise) (req own.Request, err error) {
	req = own.Request{Toolchain: g.Toolchain, Exercise: l, Tests: sub.Tests[l.ID], Solution: sub.Lessons[l.ID].Files}
	if req.Exercise.Private() {
		req.Exercise, err = problem.WithTests(ctx, g.Toolchain, req.Exercise)
	}
	return req, err
}

// Hunt runs the learner's own tests of a lesson on its planted bugs.
func (g Grader) Hunt(ctx context.Context, sub submission.Submission, l *course.Exercise) (Hunt, error) {
	bugs, err := g.Bugs(ctx, l)
	if err != nil {
		return Hunt{}, err
	}
	req, err := g.testRequest(ctx, sub, l)
	if err != nil {
		return Hunt{}, err
	}
	return hunt.Run(ctx, req, bugs)
}

// Bugs returns those that a lesson's author has planted, or else some of its mutants.
// Where tests earn marks, each says whether the shipped tests catch it.
func (g Grader) Bugs(ctx context.Context, e *course.Exercise) ([]Bug, error) {
	if e.Kind == course.HandedOut {
		return nil, fmt.Errorf("a hunt needs the solution of %s, which only your instructor has; kata check still runs your tests", e)
	}
	bugs, err := g.plant(ctx, e)
	if fault, ok := errors.AsType[*hunt.Fault](err); ok { // its details quote the solution
		return nil, fmt.Errorf("%s has a fault: %s; its author should run kata vet", filepath.Join(e.Folder, course.BugsFile), fault.What)
	}
	if err != nil || g.Credit.Tests == 0 {
		return bugs, err
	}
	req, err := g.testRequest(ctx, submission.Submission{}, e)
	if err != nil {
		return nil, err
	}
	return hunt.TryShipped(ctx, g.Toolchain, req.Exercise, bugs)
}

// plant returns an exercise's bugs. Only those that are built in are taken on trust.
func (g Grader) plant(ctx context.Context, e *course.Exercise) ([]Bug, error) {
	bugs, err := hunt.Planted(e)
	if err != nil || bugs != nil && !e.Private() {
		return bugs, err
	}
	suite, done, err := g.suite(ctx, e)
	if err != nil {
		return nil, err
	}
	defer done()
	if bugs == nil {
		return hunt.Derived(ctx, g.Toolchain, e, suite)
	}
	return bugs, hunt.Verify(ctx, g.Toolchain, e, suite, bugs)
}

// markTests gives the hunt its share of a lesson's points. If the shipped tests leave no
// bug to catch, the code keeps them all.
func (g Grader) markTests(ctx context.Context, sub submission.Submission, e *course.Exercise, l *Lesson) {
	if g.Credit.Tests == 0 || l.Status == Error || e.Kind == course.HandedOut {
		return
	}
	h, err := g.Hunt(ctx, sub, e)
	if err != nil {
		l.setError(err)
		return
	}
	caught, all := h.Marked()
	if all == 0 {
		return
	}
	share := g.Credit.Tests / 100
	earned := share * l.Max * float64(caught) / float64(all)
	l.Hunt = &h
	l.HuntMax = hundredths(share * l.Max)
	l.HuntScore = hundredths(earned)
	l.Score = hundredths((1-share)*l.Score + earned)
}

// Keep is [keep.Add] for the first call that a lesson fails.
func (g Grader) Keep(ctx context.Context, sub submission.Submission, l *course.Exercise, old []byte) (text []byte, name string, err error) {
	req, err := g.testRequest(ctx, sub, l)
	if err != nil {
		return nil, "", err
	}
	sample, err := g.Sample(ctx, l, req.Solution, "")
	if err != nil {
		return nil, "", err
	}
	if !l.IsProblem() {
		return keep.Add(ctx, req, old, sample, keep.ForLesson(ctx, req))
	}
	p, err := problem.Open(ctx, g.Toolchain, req.Exercise, g.Seed)
	if err != nil {
		return nil, "", err
	}
	defer p.Close()
	return keep.Add(ctx, req, old, sample, func(call string, inside bool) (d keep.Draft, err error) {
		d.Func, d.Body, d.Helpers, err = p.Kept(ctx, g.Seed, call)
		if !inside {
			d.Helpers = ""
		}
		return d, err
	})
}
