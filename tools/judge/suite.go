// Package judge runs a lesson's hidden tests against a learner's program.
//
// A hidden test reads like any testify test. It gets the learner's functions
// from Bind, and calls them as if they were here; they run in the driver.
//
// A [Suite] is a list of checks. Each [Check] has a test, which gets a [T], and rules
// that can name the mistake if the test fails. Crashes, runaways, changed inputs and
// state that leaks between calls are caught and named without a rule.
//
// tools/docs/hidden-tests.md says how to write a suite.
package judge

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/wire"
)

// A Suite is a lesson's hidden tests, in the order that a learner should mend them.
type Suite []Check

// A Check is one hidden test. It runs in a fresh process.
type Check struct {
	Name   string
	Points int      // its share of the lesson; a suite's add up to 10
	Needs  []string // it is skipped unless these earlier checks passed
	Test   func(t *T)
	Rules  []Rule // what may have caused a failure
	Secret bool   // no student may see its calls

	// Early says to run it even if what it needs has not passed. Then it can fail, but not pass.
	Early bool
}

// A Rule recognises one mistake from what the learner's code does.
type Rule struct {
	Mistake string // its id, or "" for a slip that has none
	Advice  string
	// Fits calls the learner's code and reports whether it shows the mistake.
	// A call that does not return means no. A nil Fits always fits, but gives
	// way to any other rule that does.
	Fits func(t *T) bool
}

// A Status is how a check or a lesson came out.
type Status string

// The statuses of a check.
const (
	Pass Status = "pass"
	Fail Status = "fail"
	Skip Status = "skip"
)

// A Verdict is the outcome of one check.
type Verdict struct {
	Name    string `json:"name"`
	Status  Status `json:"status"`
	Mistake string `json:"mistake,omitempty"`
	Message string `json:"message,omitempty"` // why it failed or was skipped, or a remark on a pass
	Output  string `json:"output,omitempty"`  // the start of what the learner's code printed
	Steps   int    `json:"steps,omitempty"`   // what the learner's code took to pass
	Secret  bool   `json:"secret,omitempty"`  // Message and Output are not for the student

	Func    string  `json:"-"` // the learner's function that it is about
	Failure Failure `json:"-"` // what Message says, as data
	Stalled bool    `json:"-"` // it was skipped because a call outlasted the clock
}

// Refused reports whether the code did not get as far as to run.
func (v Verdict) Refused() bool { return v.Mistake == "compile" || v.Mistake == "import" }

// Run returns a verdict for each check. An error is never the learner's fault.
func (s Suite) Run(ctx context.Context, program *build.Program, seed uint64) ([]Verdict, error) {
	run := newRun(ctx, program, seed)
	defer run.dropSpare()
	verdicts := make([]Verdict, 0, len(s))
	for i, check := range s {
		run.moreChecks = i < len(s)-1
		unmet := slices.IndexFunc(verdicts, func(v Verdict) bool { return v.Status != Pass && slices.Contains(check.Needs, v.Name) })
		verdict := Verdict{Name: check.Name, Status: Skip}
		switch {
		case program.Refusal != nil && len(verdicts) == 0:
			verdict.Status = Fail
			verdict.Mistake = program.Refusal.Mistake
			verdict.Message = program.Refusal.Message
			verdict.Failure = Failure{Mistake: verdict.Mistake, What: program.Refusal.Reason, At: program.Refusal.At}
		case program.Refusal != nil:
			verdict.Message = "The code has to build first."
		case run.stalled:
			verdict.Stalled = true
			verdict.Message = "An earlier call never returned."
		case unmet >= 0:
			verdict.Message = fmt.Sprintf("%q has to pass first.", verdicts[unmet].Name)
			verdict.Func = verdicts[unmet].Func
			if check.Early {
				verdict = run.failureOr(check, verdict)
			}
		default:
			verdict = run.check(check)
			verdict.Secret = check.Secret
		}
		if run.err != nil {
			return nil, cmp.Or(ctx.Err(), run.err)
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts, nil
}

// Without returns the suite with no check of the given functions: a test ends, and passes,
// when it comes to call one.
func (s Suite) Without(functions []string) Suite { return s.with(func(t *T) { t.excused = functions }) }

// Lenient returns the suite with no objection to code that changes its input.
func (s Suite) Lenient() Suite { return s.with(func(t *T) { t.lenient = true }) }

func (s Suite) with(prepare func(*T)) Suite {
	s = slices.Clone(s)
	for i, check := range s {
		s[i].Test = func(t *T) {
			prepare(t)
			check.Test(t)
		}
	}
	return s
}

// Passes reports whether every check passes. It stops at the first that does not,
// and looks for no cause.
func (s Suite) Passes(ctx context.Context, program *build.Program, seed uint64) (bool, error) {
	failed, err := s.firstFailure(newRun(ctx, program, seed))
	return failed == nil, err
}

// Reach returns how many calls get past their checks before the first failure.
func (s Suite) Reach(ctx context.Context, program *build.Program, seed uint64) (int, error) {
	run := newRun(ctx, program, seed)
	_, err := s.firstFailure(run)
	return run.calls - 1, err
}

// Runaway returns the last steps of the first call that fails, if it ran out of them.
func (s Suite) Runaway(ctx context.Context, program *build.Program, seed uint64) ([]wire.Event, error) {
	failed, err := s.firstFailure(newRun(ctx, program, seed))
	if failed == nil {
		return nil, err
	}
	return failed.last.reply.Last, err
}

func (s Suite) firstFailure(run *run) (*T, error) {
	defer run.dropSpare()
	for i, check := range s {
		run.moreChecks = i < len(s)-1
		if t := run.try(check.Name, false, check.Test); t.failure != nil || run.err != nil {
			return t, cmp.Or(run.ctx.Err(), run.err)
		}
	}
	return nil, nil
}

// Try runs test outside any suite, for tools that watch the learner's code at
// work. If test fails, or a call does not return, the verdict says so.
func Try(ctx context.Context, program *build.Program, test func(t *T)) (Verdict, error) {
	verdicts, err := Suite{{Test: test}}.Run(ctx, program, 0)
	if err != nil {
		return Verdict{}, err
	}
	return verdicts[0], nil
}
