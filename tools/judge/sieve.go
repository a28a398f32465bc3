package judge

import (
	"context"
	"errors"
	"slices"

	"eightqueens/tools/build"
	"eightqueens/tools/remote"
	"eightqueens/tools/wire"
)

// A Sieve tries many versions of a learner's code, all woven into one program.
// It stops at a version's first failure and looks for no cause. It cuts corners,
// so a version that gets through has yet to pass the suite itself.
type Sieve struct {
	// Effort sums up the work so far. It is counted in steps, and so is the same
	// on every machine.
	Effort int

	ctx     context.Context
	suite   Suite
	program *build.Program
	seed    uint64
	idle    *remote.Process
	traps   []*trap // in the suite's order; the first version tried sets the first
	record  int     // the furthest that any version has got
}

// What things cost, beside the steps themselves.
const (
	callEffort    = 3_000
	checkEffort   = 20_000
	processEffort = 150_000
)

// A trap is a call that some version has failed. Most versions fail in the same
// way, and one call shows that sooner than the checks do.
type trap struct {
	request wire.Call
	reach   int
	longest int             // the steps of the longest call before it
	wrong   map[uint64]bool // answers that failed
}

// An Outcome is how a version fared.
type Outcome struct {
	Passed bool
	Reach  int  // how many calls it got through
	Slow   bool // it was cut short, and may do better with more patience
}

// A trial is one version on its way through a sieve.
type trial struct {
	*Sieve
	Outcome
	choices  [][2]int
	patience int
}

// Sieve returns a sieve for a program from [build.Toolchain.Woven]. The caller
// must Close it.
func (s Suite) Sieve(ctx context.Context, program *build.Program, seed uint64) *Sieve {
	return &Sieve{ctx: ctx, suite: s, program: program, seed: seed, record: -1}
}

// Close ends the sieve's process.
func (s *Sieve) Close() {
	if s.idle != nil {
		s.idle.Close()
	}
}

// ErrStalled reports a version that outlasted the clock. Others may well do so too.
var ErrStalled = errors.New("a call never returned")

// Try tries the version that choices make: pairs of a slot and its text.
// Patience multiplies the budget of steps, which at 1 is far below the suite's.
func (s *Sieve) Try(choices [][2]int, patience int) (Outcome, error) {
	tr := &trial{Sieve: s, choices: choices, patience: patience}
	r := newRun(s.ctx, s.program, s.seed)
	r.trial = tr
	tr.Passed = !slices.ContainsFunc(s.traps, r.caught) && r.passes()
	if r.stalled {
		return Outcome{}, ErrStalled
	}
	return tr.Outcome, errors.Join(r.err, s.ctx.Err())
}

// caught reports whether the version fails the trap's call in a known way.
func (r *run) caught(p *trap) bool {
	r.trial.Reach, r.longest = p.reach-1, p.longest
	t := r.try("", false, func(t *T) {
		t.Budget, t.Gate, t.Scribble = p.request.Budget, p.request.Gate, p.request.Scribble
		t.perform(call{request: p.request}, func(int, [][]byte) [][]byte { return nil })
	})
	r.trial.Reach = p.reach
	return t.failure != nil || p.wrong[t.last.answer]
}

// passes runs the checks until one fails.
func (r *run) passes() bool {
	tr := r.trial
	tr.Reach, r.longest = -1, 0
	defer func() { tr.record = max(tr.record, tr.Reach) }()
	for _, check := range tr.suite {
		tr.Effort += checkEffort
		if t := r.try(check.Name, false, check.Test); t.failure != nil {
			tr.setTrap(t)
			return false
		}
	}
	return true
}

// setTrap remembers t's latest call, if its answer alone was what failed.
func (tr *trial) setTrap(t *T) {
	if !t.last.standalone || !t.last.sent || t.weighed || t.last.request.Trace > 0 || len(tr.traps) > 0 && tr.Reach < tr.traps[0].reach {
		return
	}
	i, found := slices.BinarySearchFunc(tr.traps, tr.Reach, func(p *trap, reach int) int { return p.reach - reach })
	if !found {
		p := &trap{t.last.request, tr.Reach, t.run.longest, map[uint64]bool{}}
		p.request.Budget = t.Budget
		tr.traps = slices.Insert(tr.traps, i, p)
	}
	if p := tr.traps[i]; t.last.reply.Kind == wire.Done && t.last.reply.Mutated == nil && sameCall(p.request, t.last.request) {
		p.wrong[t.last.answer] = true
	}
}

func sameCall(a, b wire.Call) bool {
	return a.Func == b.Func && slices.EqualFunc(a.Args, b.Args, slices.Equal)
}

// send makes a call of the trial. A version that has got further than any other
// has earned more steps.
func (tr *trial) send(t *T, callback remote.Callback) error {
	const base, growth, earned = 10_000, 20, 20_000_000
	request := &t.last.request
	allowed := tr.patience * (base + growth*t.run.longest)
	if tr.Reach++; tr.Reach > tr.record {
		allowed = max(allowed, earned)
	}
	cut := allowed < request.Budget
	request.Budget = min(request.Budget, allowed)
	request.Trial, request.Fresh, request.Choices = true, t.process == nil, tr.choices
	if t.process == nil {
		if t.process, tr.idle = tr.idle, nil; t.process == nil {
			tr.Effort += processEffort
		}
	}
	err := t.send(callback)
	tr.Effort += callEffort + t.last.reply.Steps
	tr.Slow = cut && t.last.reply.Kind == wire.Abandoned && t.last.reply.Steps > request.Budget/2
	return err
}

// keep takes t's process for the next version, if no call or goroutine is under way in it.
func (tr *trial) keep(t *T) {
	if reply := t.last.reply; (reply.Kind == wire.Done || reply.Kind == wire.Abandoned) && reply.Goroutines == 0 {
		tr.idle, t.process = t.process, nil
	}
}
