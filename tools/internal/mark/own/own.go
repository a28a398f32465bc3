// Package own runs a learner's own tests.
//
// They run under Go's own package testing, but in a driver: confined, with a budget of
// steps, and each in a process of its own, so that one that crashes hides no other.
// Package steady fixes their clock, their random numbers and the order of their maps.
package own

import (
	"cmp"
	"context"
	"strconv"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/internal/submission"
)

// A Request is some tests, and the solution to run them on.
type Request struct {
	Toolchain *build.Toolchain
	Exercise  *course.Exercise // with its visible tests, whose helpers these may use
	Tests     submission.Work
	Solution  []source.File

	// Foreign says that the solution is not the learner's. Tests in its package then
	// see only what it exports, and those that need more are left out.
	Foreign bool
}

// A Report is how the tests fared.
type Report struct {
	Tests    int
	Refusal  string // why none could run
	Failures []Failure
	LeftOut  []string // what kata cannot run, each with the reason
}

// A Failure is a test that did not pass, and what go test would say of it.
type Failure struct {
	Test string `json:"test"`
	Text string `json:"text"`
}

// Check runs every test once.
func Check(ctx context.Context, req Request) (Report, error) {
	suite, err := Build(ctx, req)
	if err != nil {
		return Report{}, err
	}
	defer suite.Close()
	return suite.RunAll(ctx)
}

// RunAll runs every test on the solution as it is, and notes the steps that each takes.
// A foreign solution is right, so there a test that passes kata's limits is left out.
func (s *Suite) RunAll(ctx context.Context) (Report, error) {
	report := Report{Tests: len(s.tests), Refusal: s.Refusal}
	most, stalls := wholeBudget, 0
	for i := range s.tests {
		t := &s.tests[i]
		if stalls == maxStalls {
			s.drop(t, "the tests before it took too long", &report)
			continue
		}
		r, err := s.measure(ctx, i, most, report.Failures == nil)
		if err != nil {
			return report, err
		}
		if r.limit != "" && s.Foreign {
			s.drop(t, r.limit, &report)
		} else if !r.passed {
			report.Failures = append(report.Failures, Failure{t.label, r.text})
		}
		if r.slow && !s.Foreign { // one long wait is enough
			most = firstBudget
		}
		if r.stalled || r.slow && s.Foreign {
			stalls++
		}
	}
	report.LeftOut = s.LeftOut
	return report, nil
}

// maxStalls is the number of long waits after which no more tests are run.
const maxStalls = 3

func (s *Suite) drop(t *test, why string, report *Report) {
	t.dropped = true
	s.leaveOut(t.label, why)
	report.Tests--
}

// measure runs a test for the first time. Under go test it may rest on what the tests before
// it leave behind, so if it fails alone and they have passed, it is tried after them.
func (s *Suite) measure(ctx context.Context, i, most int, othersPass bool) (result, error) {
	t := &s.tests[i]
	r, err := s.run(ctx, s.program, i, firstBudget)
	if r.slow && most > firstBudget {
		r, err = s.run(ctx, s.program, i, most)
	}
	t.steps = r.steps
	if r.passed || r.limit != "" || err != nil || i == 0 || !othersPass {
		return r, err
	}
	t.dependent = true
	after, err := s.run(ctx, s.program, i, most)
	t.steps = after.steps
	if after.passed {
		return after, err
	}
	return r, err
}

// A Version is the tests with another solution, which may be wrong.
type Version struct{ program build.Program }

// Version returns the suite's own program, with steady.Version set to a number.
func (s *Suite) Version(number int) Version {
	program := s.program
	program.Args = []string{strconv.Itoa(number)}
	return Version{program: program}
}

// Rebuild builds the tests with another solution. The caller must Close that version.
func (s *Suite) Rebuild(ctx context.Context, solution []source.File) (Version, error) {
	other := *s
	other.Solution = solution
	other.built = nil
	if err := other.steadySolution(); err != nil {
		return Version{}, err
	}
	program, err := other.buildWith(ctx, other.main())
	if err != nil {
		return Version{}, err
	}
	return Version{*program}, nil
}

// Close removes a version that was rebuilt.
func (v Version) Close() { v.program.Close() }

// An UnsteadyError is a test that has passed on the solution as it is, and then failed on it.
type UnsteadyError struct{ Failure }

func (e *UnsteadyError) Error() string { return e.Test + " passes only by chance" }

// Catcher returns the first test that fails on a version, or "". It comes after RunAll.
func (s *Suite) Catcher(ctx context.Context, v Version) (string, error) {
	for i, t := range s.tests {
		if t.dropped {
			continue
		}
		if caught, err := s.catches(ctx, v, i); caught || err != nil {
			return t.label, err
		}
	}
	return "", nil
}

// rounds is how often a test has to fail on a version, and pass without it in between.
// Package steady cannot fix which case a select takes, for one.
const rounds = 4

func (s *Suite) catches(ctx context.Context, v Version, i int) (bool, error) {
	t := s.tests[i]
	if v.program.Refusal != nil { // go test would fail too
		return t.asserts, nil
	}
	allowed := firstBudget + 50*t.steps
	for range rounds {
		r, err := s.run(ctx, v.program, i, min(allowed, 2*wholeBudget))
		tooSoon := r.slow && allowed > 2*wholeBudget // to tell a runaway from a long test
		if err != nil || r.passed || tooSoon || r.crashed && !t.asserts {
			return false, err
		}
		control, err := s.run(ctx, s.program, i, wholeBudget)
		if err != nil || !control.passed {
			return false, cmp.Or(err, error(&UnsteadyError{Failure{t.label, control.text}}))
		}
		if r.stalled { // one long wait is enough
			break
		}
	}
	return true, nil
}
