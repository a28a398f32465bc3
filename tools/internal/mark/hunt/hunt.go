// Package hunt judges a learner's tests. They have to pass on the reference, and to
// fail on each of some bugs that are planted in it.
package hunt

import (
	"context"
	"errors"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"eightqueens/tools/internal/mark/own"
)

const version = 1

// A Result is how a lesson's tests fared. Fields may be added to its JSON.
type Result struct {
	Version int       `json:"version"`
	Lesson  string    `json:"lesson"`
	Sound   bool      `json:"sound"` // no test fails on the reference
	Planted int       `json:"planted"`
	Caught  int       `json:"caught"`
	Bugs    []Outcome `json:"bugs"`

	Tests    int           `json:"tests"`
	Message  string        `json:"message,omitempty"`  // why no test could run
	Failures []own.Failure `json:"failures,omitempty"` // on the reference
	LeftOut  []string      `json:"left_out,omitempty"` // what kata cannot run on the reference
	Secret   bool          `json:"secret,omitempty"`   // see [Result.ForStudents]
}

// An Outcome is what became of one bug.
type Outcome struct {
	ID     string `json:"id"`
	Caught bool   `json:"caught"`
	Clue   string `json:"clue"`
	By     string `json:"by,omitempty"` // the test that caught it

	Shipped bool `json:"shipped,omitempty"` // the shipped tests catch it, so it earns no marks
}

// Marked counts the bugs that earn marks, which are those that the shipped tests miss.
func (r Result) Marked() (caught, all int) {
	for _, b := range r.Bugs {
		if !b.Shipped {
			all++
		}
		if !b.Shipped && b.Caught {
			caught++
		}
	}
	return caught, all
}

// Escaped returns the indexes of the bugs that are still to be caught. Those that the
// shipped tests catch are among them only if there are no others to hunt.
func (r Result) Escaped() (escaped []int) {
	_, marked := r.Marked()
	for i, b := range r.Bugs {
		if !b.Caught && (!b.Shipped || marked == 0) {
			escaped = append(escaped, i)
		}
	}
	return escaped
}

// Won reports whether the tests are sound and no bug has escaped.
func (r Result) Won() bool { return r.Sound && r.Escaped() == nil }

// ForStudents returns r without what would give a private problem away. Its tests have run
// beside the solution, so they could spell out its answers in what they print, or in which
// of them fail.
func (r Result) ForStudents() Result {
	if !r.Secret {
		return r
	}
	r.Failures = nil
	r.Bugs = slices.Clone(r.Bugs)
	for i := range r.Bugs {
		r.Bugs[i].By = ""
	}
	if r.Message != "" {
		r.Message = "This problem is private, so the reason is not shown. Try kata check."
	}
	if r.LeftOut != nil {
		r.LeftOut = []string{"some of your tests, which are not named because this problem is private. A test may use only what the page asks for."}
	}
	return r
}

// Run runs the tests of a request on the reference and on the bugs. It takes no solution.
func Run(ctx context.Context, req own.Request, bugs []Bug) (Result, error) {
	e := req.Exercise
	r := Result{Version: version, Lesson: e.ID, Sound: true, Planted: len(bugs), Secret: e.Private()}
	for _, b := range bugs {
		r.Bugs = append(r.Bugs, Outcome{ID: b.ID, Clue: b.Clue, Shipped: b.Shipped})
	}
	program, combined, err := combine(e.Reference(), bugs)
	if err != nil {
		return r, err
	}
	req.Foreign = true
	req.Solution = e.Files(program)
	suite, err := own.Build(ctx, req)
	if err != nil {
		return r, err
	}
	defer suite.Close()
	report, err := suite.RunAll(ctx)
	r.Tests = report.Tests
	r.Message = report.Refusal
	r.Failures = report.Failures
	r.LeftOut = report.LeftOut
	r.Sound = r.Message == "" && r.Failures == nil
	if err != nil || !r.Sound || r.Tests == 0 {
		return r, err
	}
	catchers, err := findCatchers(ctx, suite, bugs, combined)
	if unsteady, ok := errors.AsType[*own.UnsteadyError](err); ok {
		r.Sound = false
		r.Failures = []own.Failure{unsteady.Failure}
		return r, nil
	}
	for i, test := range catchers {
		if test != "" {
			r.Bugs[i].Caught, r.Bugs[i].By = true, test
			r.Caught++
		}
	}
	return r, err
}

// findCatchers returns for each bug the test that catches it, or "".
func findCatchers(ctx context.Context, suite *own.Suite, bugs []Bug, combined []bool) ([]string, error) {
	catchers := make([]string, len(bugs))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, bug := range bugs {
		group.Go(func() (err error) {
			version := suite.Version(i + 1)
			if !combined[i] {
				if version, err = suite.Rebuild(ctx, suite.Exercise.Files(bug.Source)); err != nil {
					return err
				}
				defer version.Close()
			}
			catchers[i], err = suite.Catcher(ctx, version)
			return err
		})
	}
	return catchers, group.Wait()
}
