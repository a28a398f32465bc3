package judge

import (
	"context"
	"errors"
	"slices"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
)

// A Filter tries many variants of a learner's code, all combined into one program.
// It stops at a variant's first failure and looks for no cause. It cuts corners,
// so a variant that gets through has yet to pass the suite itself.
type Filter struct {
	// Effort sums up the work so far. It is counted in steps, and so is the same
	// on every machine.
	Effort int

	ctx     context.Context
	suite   Suite
	program *build.Program
	seed    uint64
	idle    *remote.Process
	known   []*counterexample // in the suite's order; the learner's own code sets the first
	pace    []int             // the steps of each call, in the first variant that got so far
	failing stage             // the check that the learner's code fails
}

// A stage is some checks, and the state in which a trial begins them.
type stage struct {
	checks         Suite
	reach, longest int
}

// What things cost, beside the steps themselves.
const (
	byteEffort      = 4 // of an answer
	callEffort      = 800
	waitEffort      = 2_500 // for the reply to a call that is in no batch
	checkEffort     = 20_000
	processEffort   = 250_000
	overheadPerStep = 6
)

// batch is the most calls that the driver is told of at once.
const batch = 200

// Choices make a variant. They are pairs of a slot and its text.
type Choices = [][2]int

// An Outcome is how a variant fared.
type Outcome struct {
	Passed bool
	Reach  int  // how many calls it got through
	Checks int  // how many it passed
	Steps  int  // of those
	Slow   bool // it was cut short, and may do better with more patience
	Stops  bool // the call that the learner's code fails does not return
}

// A trial is one variant on its way through a filter.
type trial struct {
	*Filter
	Outcome
	choices  Choices
	patience int
	retrying *counterexample // the one that it is being tried on, if any
	efforts  []int           // of the checks that it has passed
	latest   stage           // the check that it has come to
	usual    int             // the steps of its longest call so far
	typical  call            // the latest call of the check that was neither trifling nor costly
}

// Filter returns a filter for a program from mend, and how the
// learner's own code fares in it. The caller must Close it.
//
// Most variants fail where the learner's does. So the costly checks before that
// one are put last.
func (s Suite) Filter(ctx context.Context, program *build.Program, seed uint64) (*Filter, Outcome, error) {
	const costly = 200_000
	filter := &Filter{ctx: ctx, suite: s, program: program, seed: seed}
	tr, err := filter.try(nil, 1, false)
	var first, last Suite
	for i, effort := range tr.efforts {
		if effort > costly {
			last = append(last, s[i])
		} else {
			first = append(first, s[i])
		}
	}
	if last != nil && !tr.Passed && err == nil {
		filter.suite = slices.Concat(first, s[len(tr.efforts):][:1], last, s[len(tr.efforts)+1:])
		filter.known = nil
		filter.pace = nil
		tr, err = filter.try(nil, 1, false)
	}
	filter.failing = tr.latest
	return filter, tr.Outcome, err
}

// Close ends the filter's process.
func (s *Filter) Close() {
	if s.idle != nil {
		s.idle.Close()
	}
}

// ErrStalled reports a variant that outlasted the clock. Others may well do so too.
var ErrStalled = errors.New("a call never returned")

// Try tries a variant. Patience multiplies the budget of steps, which at 1 is far below the suite's.
func (s *Filter) Try(choices Choices, patience int) (Outcome, error) {
	tr, err := s.try(choices, patience, true)
	return tr.Outcome, err
}

// TryInOrder is like Try, but takes no short cut to a call that others have failed. So its Reach is exact.
func (s *Filter) TryInOrder(choices Choices, patience int) (Outcome, error) {
	tr, err := s.try(choices, patience, false)
	return tr.Outcome, err
}

// try runs the checks on a variant. With short cuts, it first does what others have failed.
func (s *Filter) try(choices Choices, patience int, shortCuts bool) (*trial, error) {
	tr := &trial{Filter: s, choices: choices, patience: patience}
	r := newRun(s.ctx, s.program, s.seed)
	r.mode = tr
	failsAgain := func(c *counterexample) bool { return tr.failsAgain(r, c) }
	failsSoon := shortCuts && (slices.ContainsFunc(s.known, failsAgain) || s.failing.reach >= 0 && !tr.passes(r, s.failing))
	tr.Passed = !failsSoon && tr.passes(r, stage{checks: s.suite, reach: -1})
	if r.stalled {
		return tr, ErrStalled
	}
	return tr, errors.Join(r.err, s.ctx.Err())
}

// passes runs the checks of a stage until one fails.
func (tr *trial) passes(r *run, st stage) bool {
	tr.Outcome = Outcome{Reach: st.reach}
	r.longest = st.longest
	for i, check := range st.checks {
		tr.latest = stage{st.checks[i : i+1], tr.Reach, r.longest}
		before := tr.Effort
		tr.Effort = before + checkEffort
		tr.typical = call{}
		tr.usual = 0
		t := r.try(check.Name, false, check.Test)
		if t.failure != nil {
			tr.remember(t)
			return false
		}
		tr.Checks++
		tr.Steps += t.steps
		tr.efforts = append(tr.efforts, tr.Effort-before)
	}
	return true
}

// send makes a call of the trial. It may take many times the steps that the first
// variant to get here took, and a variant that is the first has earned more.
func (tr *trial) send(t *T, callback remote.Callback) error {
	const earned = 20_000_000
	request := &t.last.request
	allowed := earned
	tr.Reach++
	if tr.retrying != nil {
		allowed = tr.patience * allowance(tr.retrying.usual, tr.retrying.took)
	} else if tr.Reach < len(tr.pace) {
		allowed = tr.patience * allowance(tr.usual, tr.pace[tr.Reach])
	}
	cut := allowed < request.Budget
	request.Budget = min(request.Budget, allowed)
	tr.prepare(t)
	err := t.send(callback)
	tr.charge(t)
	reply := t.last.reply
	tr.Slow = cut && reply.Kind == wire.Abandoned && reply.Steps > request.Budget/2
	if tr.retrying != nil {
		return err
	}
	if tr.Reach == len(tr.pace) {
		tr.pace = append(tr.pace, 0)
	}
	if reply.Kind == wire.Done && tr.pace[tr.Reach] == 0 {
		tr.pace[tr.Reach] = reply.Steps
	}
	if reply.Kind == wire.Done {
		tr.usual = max(tr.usual, reply.Steps)
	}
	if t.last.standalone && reply.Steps > 500 && (reply.Steps < 2*short || !tr.typical.sent) {
		tr.typical = t.last
	}
	return err
}

// short is the steps of a call that costs little.
const short = 50_000

// allowance returns the steps that a variant may take for a call, given those of the longest
// before it in its check, and those that it took another variant.
func allowance(usual, took int) int { return 10_000 + 20*max(min(usual, short), took) }

// prepare makes t's latest call one of the variant, in the idle process if t has none.
func (tr *trial) prepare(t *T) {
	request := &t.last.request
	request.Trial = true
	request.Fresh = t.process == nil
	request.Choices = tr.choices
	if t.process == nil {
		t.process = tr.idle
		tr.idle = nil
	}
	if t.process == nil {
		tr.Effort += processEffort
	}
}

// charge adds the cost of t's latest call to the effort.
func (tr *trial) charge(t *T) {
	reply := t.last.reply
	tr.Effort += callEffort + min(reply.Steps, t.last.request.Budget) + reply.Overhead/overheadPerStep
	tr.Effort += byteEffort * t.last.handed
	if len(t.last.request.Further) == 0 {
		tr.Effort += waitEffort
	}
}

// release takes t's process for the next variant, if no call or goroutine is under way in it.
func (tr *trial) release(t *T) {
	if reply := t.last.reply; (reply.Kind == wire.Done || reply.Kind == wire.Abandoned) && reply.Goroutines == 0 {
		tr.idle = t.process
		t.process = nil
	}
}

// testFailed fails the variant: of so many, one may answer in a way that no test foresaw.
func (*trial) testFailed(t *T, _ error) {
	t.failure = &Failure{}
	t.inspected = true
}

func (*trial) explains() bool { return false }
