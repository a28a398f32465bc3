// Package hunt judges a learner's tests. They have to pass on the reference, and to
// fail on each of some bugs that are planted in it.
package hunt

import (
	"context"
	"crypto/sha256"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"eightqueens/tools/course"
	"eightqueens/tools/internal/own"
)

const version = 1

// A Result is how a lesson's tests fared. Fields may be added to its JSON.
type Result struct {
	Version int           `json:"version"`
	Lesson  course.Lesson `json:"lesson"`
	Sound   bool          `json:"sound"` // no test fails on the reference
	Planted int           `json:"planted"`
	Caught  int           `json:"caught"`
	Bugs    []Outcome     `json:"bugs"`

	Tests    int           `json:"tests"`
	Message  string        `json:"message,omitempty"`  // why no test could run
	Failures []own.Failure `json:"failures,omitempty"` // on the reference
	LeftOut  []string      `json:"left_out,omitempty"` // what needs a name that only the learner's solution has
}

// An Outcome is what became of one bug.
type Outcome struct {
	ID     string `json:"id"`
	Caught bool   `json:"caught"`
	Clue   string `json:"clue"`
	By     string `json:"by,omitempty"` // the test that caught it
}

// Won reports whether the tests are sound and catch every bug.
func (r Result) Won() bool { return r.Sound && r.Caught == r.Planted }

// Run runs the tests of a request on the reference and on the bugs. It takes no solution.
func Run(ctx context.Context, req own.Request, bugs []Bug) (Result, error) {
	r := Result{Version: version, Lesson: req.Exercise.Lesson, Sound: true, Planted: len(bugs)}
	for _, b := range bugs {
		r.Bugs = append(r.Bugs, Outcome{ID: b.ID, Clue: b.Clue})
	}
	if req.Tests.Files == nil && req.Tests.Problem == "" {
		return r, nil
	}
	// The name depends on the tests, so they cannot contain it.
	req.Foreign, req.Switch = true, fmt.Sprintf("Kata%.10x", sha256.Sum256(fmt.Append(nil, req.Tests)))
	woven, err := weave(req.Exercise.Reference(), bugs, req.Switch)
	if err != nil {
		return r, err
	}
	req.Solution = req.Exercise.Files(woven)
	suite, err := own.Build(ctx, req)
	if err != nil {
		return r, err
	}
	defer suite.Close()
	report, err := suite.RunAll(ctx)
	if report.Failures == nil && err == nil { // a test that fails by chance is no sound one
		report, err = suite.RunAll(ctx)
	}
	r.Tests, r.Message, r.Failures, r.LeftOut = report.Tests, report.Refusal, report.Failures, suite.LeftOut
	if r.Sound = r.Message == "" && r.Failures == nil; err != nil || !r.Sound {
		return r, err
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range r.Bugs {
		group.Go(func() (err error) {
			r.Bugs[i].By, err = suite.Catcher(ctx, i+1)
			return err
		})
	}
	err = group.Wait()
	for i, b := range r.Bugs {
		if r.Bugs[i].Caught = b.By != ""; b.By != "" {
			r.Caught++
		}
	}
	return r, err
}
