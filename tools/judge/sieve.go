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
	traps   []*trap // in the suite's order; the learner's own version sets the first
	pace    []int   // the steps of each call, in the first version that got so far
}

// What things cost, beside the steps themselves.
const (
	byteEffort    = 4 // of an answer
	callEffort    = 3_000
	checkEffort   = 20_000
	processEffort = 250_000
	toilPerStep   = 6
)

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
	trap     *trap // the one that it is going through, if any
	efforts  []int // of the checks that it has passed
	gauge    call  // the latest call of the check that was neither trifling nor costly
}

// Sieve returns a sieve for a program from [build.Toolchain.Woven], and how the
// learner's own version fares in it. The caller must Close it.
//
// Most versions fail where the learner's does. So the costly checks before that
// one are put last.
func (s Suite) Sieve(ctx context.Context, program *build.Program, seed uint64) (*Sieve, Outcome, error) {
	const costly = 200_000
	sieve := &Sieve{ctx: ctx, suite: s, program: program, seed: seed}
	tr, err := sieve.try(nil, 1)
	var first, last Suite
	for i, effort := range tr.efforts {
		if effort > costly {
			last = append(last, s[i])
		} else {
			first = append(first, s[i])
		}
	}
	if last != nil && !tr.Passed && err == nil {
		sieve.suite, sieve.traps, sieve.pace = slices.Concat(first, s[len(tr.efforts):][:1], last, s[len(tr.efforts)+1:]), nil, nil
		tr, err = sieve.try(nil, 1)
	}
	return sieve, tr.Outcome, err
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
	tr, err := s.try(choices, patience)
	return tr.Outcome, err
}

func (s *Sieve) try(choices [][2]int, patience int) (*trial, error) {
	tr := &trial{Sieve: s, choices: choices, patience: patience}
	r := newRun(s.ctx, s.program, s.seed)
	r.trial = tr
	tr.Passed = !slices.ContainsFunc(s.traps, r.caught) && r.passes()
	if r.stalled {
		return tr, ErrStalled
	}
	return tr, errors.Join(r.err, s.ctx.Err())
}

// passes runs the checks until one fails.
func (r *run) passes() bool {
	tr := r.trial
	tr.Reach, r.longest = -1, 0
	for _, check := range tr.suite {
		before := tr.Effort
		tr.Effort, tr.gauge = before+checkEffort, call{}
		if t := r.try(check.Name, false, check.Test); t.failure != nil {
			tr.setTrap(t)
			return false
		}
		tr.efforts = append(tr.efforts, tr.Effort-before)
	}
	return true
}

// send makes a call of the trial. It may take many times the steps that the first
// version to get here took, and a version that is the first has earned more.
func (tr *trial) send(t *T, callback remote.Callback) error {
	const base, growth, earned, short = 10_000, 20, 20_000_000, 50_000
	request := &t.last.request
	allowed, usual := earned, min(t.run.longest, short)
	if tr.Reach++; tr.trap != nil {
		allowed = tr.patience * (base + growth*max(usual, tr.trap.took))
	} else if tr.Reach < len(tr.pace) {
		allowed = tr.patience * (base + growth*max(usual, tr.pace[tr.Reach]))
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
	reply := t.last.reply
	tr.Effort += callEffort + min(reply.Steps, request.Budget) + reply.Toil/toilPerStep
	for _, value := range reply.Values {
		tr.Effort += byteEffort * len(value)
	}
	tr.Slow = cut && reply.Kind == wire.Abandoned && reply.Steps > request.Budget/2
	if tr.trap != nil {
		return err
	}
	if tr.Reach == len(tr.pace) {
		tr.pace = append(tr.pace, 0)
	}
	if reply.Kind == wire.Done && tr.pace[tr.Reach] == 0 {
		tr.pace[tr.Reach] = reply.Steps
	}
	if t.last.standalone && reply.Steps > 500 && (reply.Steps < 2*short || !tr.gauge.sent) {
		tr.gauge = t.last
	}
	return err
}

// keep takes t's process for the next version, if no call or goroutine is under way in it.
func (tr *trial) keep(t *T) {
	if reply := t.last.reply; (reply.Kind == wire.Done || reply.Kind == wire.Abandoned) && reply.Goroutines == 0 {
		tr.idle, t.process = t.process, nil
	}
}
