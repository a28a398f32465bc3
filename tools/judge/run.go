package judge

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/remote"
)

// A run is what the checks of one suite share.
type run struct {
	ctx      context.Context
	program  *build.Program
	seed     uint64
	calls    int                // made so far
	longest  int                // the steps of the longest call that returned
	faults   map[string]Failure // calls that did not return, so that none is waited for twice
	stalled  bool               // a call outlasted the clock, so no more are made
	ranAway  bool               // a case that demands nothing special ran out of steps
	err      error
	mode     mode
	returned func(call) // if set, it is told of each call that does

	moreChecks bool
	spare      func() (*remote.Process, error) // started ahead of need
}

// A mode is how a run makes its calls: in full for a grade, or cheaply in a [Filter].
type mode interface {
	// send sends t's latest call to the driver, and fills in what came back.
	send(t *T, callback remote.Callback) error
	// release may take t's process, which t has finished with.
	release(t *T)
	// testFailed deals with a fault of the hidden test itself.
	testFailed(t *T, err error)
	// explains reports whether anyone will read why a check failed.
	explains() bool
}

// grading is the mode that gives verdicts.
type grading struct{}

func (grading) release(*T)                 {}
func (grading) testFailed(t *T, err error) { t.run.err = err }
func (grading) explains() bool             { return true }

func (grading) send(t *T, callback remote.Callback) error {
	if t.last.data != nil {
		return t.sendCase(callback)
	}
	return t.send(callback)
}

func newRun(ctx context.Context, program *build.Program, seed uint64) *run {
	return &run{ctx: ctx, program: program, seed: seed, faults: map[string]Failure{}, mode: grading{}}
}

func (r *run) check(check Check) Verdict {
	t := r.try(check.Name, false, check.Test)
	if t.failure == nil {
		return Verdict{Name: check.Name, Func: t.last.target.origin, Status: Pass, Message: t.remark, Output: t.prints, Steps: t.steps}
	}
	f := r.diagnose(check, t)
	return Verdict{Name: check.Name, Func: f.Func, Status: Fail, Mistake: f.Mistake, Message: f.String(), Output: t.prints, Failure: f}
}

// failureOr returns the verdict of a check if it fails, and otherwise the one given.
func (r *run) failureOr(check Check, otherwise Verdict) Verdict {
	if verdict := r.check(check); verdict.Status == Fail {
		verdict.Secret = check.Secret
		return verdict
	}
	return otherwise
}

// errStop unwinds a test that has failed.
var errStop = errors.New("the test has failed")

// try runs test with a new T, and returns that T.
func (r *run) try(name string, isolated bool, test func(*T)) (t *T) {
	t = newT(r, name, isolated)
	defer func() {
		t.endProcess()
		if p := recover(); p != nil && p != any(errStop) {
			r.mode.testFailed(t, fmt.Errorf("the hidden test %q of %s panicked: %v", name, r.program.Exercise, p))
		}
	}()
	test(t)
	return t
}

// start returns a fresh process. If another check follows, it also gets that
// one's process going, on whatever core is idle.
func (r *run) start() (*remote.Process, error) {
	start := func() (*remote.Process, error) { return remote.Start(r.ctx, r.program) }
	ready := r.spare
	r.spare = nil
	if ready == nil {
		ready = start
	}
	if r.moreChecks {
		spare := sync.OnceValues(start)
		go func() { _, _ = spare() }()
		r.spare = spare
	}
	return ready()
}

// dropSpare ends a process that no check came to use.
func (r *run) dropSpare() {
	if r.spare == nil {
		return
	}
	if process, err := r.spare(); err == nil {
		process.Close()
	}
}
