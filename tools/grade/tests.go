package grade

import (
	"context"
	"fmt"
	"slices"

	"eightqueens/tools/course"
	"eightqueens/tools/internal/hunt"
	"eightqueens/tools/internal/own"
	"eightqueens/tools/internal/problem"
	"eightqueens/tools/submission"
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
	if _, some := sub.Tests[graded.ID.ID()]; !some || graded.Status == Missing || graded.Status == Error || slices.Contains([]string{"compile", "import"}, failure.Mistake) {
		return TestReport{}, nil
	}
	req, err := g.testRequest(ctx, sub, graded.ID)
	if err != nil {
		return TestReport{}, err
	}
	return own.Check(ctx, req)
}

func (g Grader) testRequest(ctx context.Context, sub submission.Submission, l course.Lesson) (req own.Request, err error) {
	req = own.Request{Toolchain: g.Toolchain, Exercise: g.Catalogue().Exercise(l), Tests: sub.Tests[l.ID()], Solution: sub.Lessons[l.ID()].Files}
	if req.Exercise.Loaded() {
		req.Exercise, err = problem.WithTests(ctx, g.Toolchain, req.Exercise)
	}
	return req, err
}

// Hunt runs the learner's own tests of a lesson on its planted bugs.
func (g Grader) Hunt(ctx context.Context, sub submission.Submission, l course.Lesson) (Hunt, error) {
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
func (g Grader) Bugs(ctx context.Context, l course.Lesson) ([]Bug, error) {
	e := g.Catalogue().Exercise(l)
	if e.HandedOut() {
		return nil, fmt.Errorf("a hunt needs the solution of %s, which only your instructor has; kata check still runs your tests", l)
	}
	if bugs, err := hunt.Planted(e); bugs != nil || err != nil {
		return bugs, err
	}
	suite, done, err := g.suite(ctx, l)
	if err != nil {
		return nil, err
	}
	defer done()
	return hunt.Derived(ctx, g.Toolchain, e, suite)
}

// markTests gives the hunt its share of a lesson's points.
func (g Grader) markTests(ctx context.Context, sub submission.Submission, l *Lesson) {
	if g.TestCredit == 0 || l.Status == Error || g.Catalogue().Exercise(l.ID).HandedOut() {
		return
	}
	h, err := g.Hunt(ctx, sub, l.ID)
	if err != nil {
		l.spoil(err)
		return
	}
	share := g.TestCredit / 100
	l.Hunt, l.HuntMax = &h, hundredths(share*l.Max)
	l.HuntScore = hundredths(share * l.Max * float64(h.Caught) / float64(h.Planted))
	l.Score = hundredths((1-share)*l.Score + share*l.Max*float64(h.Caught)/float64(h.Planted))
}
