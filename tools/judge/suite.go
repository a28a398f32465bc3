package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"eightqueens/tools/build"
	"eightqueens/tools/remote"
	"eightqueens/tools/wire"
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

// Stalled is the message of a check that is skipped because a call outlasted the clock.
const Stalled = "An earlier call never returned."

// A Verdict is the outcome of one check.
type Verdict struct {
	Name    string `json:"name"`
	Status  Status `json:"status"`
	Mistake string `json:"mistake,omitempty"`
	Message string `json:"message,omitempty"` // why it failed or was skipped, or a remark on a pass
	Output  string `json:"output,omitempty"`  // the start of what the learner's code printed
	Steps   int    `json:"steps,omitempty"`   // what the learner's code took to pass
	Secret  bool   `json:"secret,omitempty"`  // Message and Output are not for the student
}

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
			verdict.Status, verdict.Mistake, verdict.Message = Fail, program.Refusal.Mistake, program.Refusal.Message
		case program.Refusal != nil:
			verdict.Message = "The code has to build first."
		case run.stalled:
			verdict.Message = Stalled
		case unmet >= 0:
			verdict.Message = fmt.Sprintf("%q has to pass first.", verdicts[unmet].Name)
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

// Passes reports whether every check passes. It stops at the first that does not,
// and looks for no cause.
func (s Suite) Passes(ctx context.Context, program *build.Program, seed uint64) (bool, error) {
	failed, err := s.firstFailure(ctx, program, seed)
	return failed == nil, err
}

// Runaway returns the last steps of the first call that fails, if it ran out of them.
func (s Suite) Runaway(ctx context.Context, program *build.Program, seed uint64) ([]wire.Event, error) {
	failed, err := s.firstFailure(ctx, program, seed)
	if failed == nil {
		return nil, err
	}
	return failed.last.reply.Last, err
}

func (s Suite) firstFailure(ctx context.Context, program *build.Program, seed uint64) (*T, error) {
	run := newRun(ctx, program, seed)
	defer run.dropSpare()
	for i, check := range s {
		run.moreChecks = i < len(s)-1
		if t := run.try(check.Name, false, check.Test); t.failure != nil || run.err != nil {
			return t, cmp.Or(ctx.Err(), run.err)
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

// A run is what the checks of one suite share.
type run struct {
	ctx      context.Context
	program  *build.Program
	seed     uint64
	longest  int                // the steps of the longest call that returned
	faults   map[string]failure // calls that did not return, so that none is waited for twice
	stalled  bool               // a call outlasted the clock, so no more are made
	ranAway  bool               // a case that demands nothing special ran out of steps
	err      error
	trial    *trial     // set in a sieve
	returned func(call) // if set, it is told of each call that does

	moreChecks bool
	spare      func() (*remote.Process, error) // started ahead of need
}

func newRun(ctx context.Context, program *build.Program, seed uint64) *run {
	return &run{ctx: ctx, program: program, seed: seed, faults: map[string]failure{}}
}

func (r *run) check(check Check) Verdict {
	t := r.try(check.Name, false, check.Test)
	if t.failure == nil {
		return Verdict{Name: check.Name, Status: Pass, Message: t.remark, Output: t.prints, Steps: t.steps}
	}
	f := r.diagnose(check, t)
	if f.advice != "" {
		f.what += "\n\n" + f.advice
	}
	return Verdict{Name: check.Name, Status: Fail, Mistake: f.mistake, Message: f.what, Output: t.prints}
}

// errStop unwinds a test that has failed.
var errStop = errors.New("the test has failed")

// try runs test with a new T, and returns that T.
func (r *run) try(name string, isolated bool, test func(*T)) (t *T) {
	t = newT(r, name, isolated)
	defer func() {
		t.hangUp()
		switch p := recover(); {
		case p == nil, p == any(errStop):
		case r.trial != nil: // of so many versions, one may answer in a way that no test foresaw
			t.failure, t.weighed = &failure{}, true
		default:
			r.err = fmt.Errorf("the hidden test %q of %s panicked: %v", name, r.program.Lesson, p)
		}
	}()
	test(t)
	return t
}
