package judge

import (
	"context"
	"errors"
	"reflect"

	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/source"
)

// A case may take caseReserve steps, plus caseRoom times as many as the solution.
// It gets far fewer at first, because a runaway is easier to name while it is small.
const (
	caseReserve = 50_000_000
	caseRoom    = 200
)

// A Case is a call of the learner's code that is given as data. No Go function
// stands for it, so it cannot go through [Bind].
type Case struct {
	Func   string
	Args   []reflect.Value
	Spell  func(arg int, value reflect.Value) string // writes a value of that argument's type
	Steps  int                                       // the solution's
	Demand string                                    // what it takes to finish, if plain backtracking does not

	InPlace []int // the arguments that it may change
	Stop    int   // it is told to stop once it has handed over so many answers; 0 for never
}

func (t *T) newCall(c Case) call {
	target := handle{name: t.run.program.Exercise.Package() + "." + c.Func, text: c.Func, origin: c.Func}
	request := wire.Call{Func: target.name, Case: true, InPlace: c.InPlace, Stop: c.Stop}
	for _, arg := range c.Args {
		request.Args = append(request.Args, wire.Encode(arg))
	}
	return call{target: target, args: c.Args, standalone: true, request: request, data: &c}
}

// Call makes the call, and returns its results encoded. It reports whether two
// lists among them are the same memory.
func (t *T) Call(c Case) (results [][]byte, shared bool) {
	t.Budget = min(caseRoom*c.Steps, maxBudget)
	t.perform(t.newCall(c), noCallbacks)
	if t.last.reply.Circular {
		t.inspected = true
		t.fail(Failure{
			certain: true,
			Call:    t.last.String(),
			What:    "left pointers that lead round in a circle.",
			Advice:  "Some node can be reached from itself, so a walk along the pointers never ends. The last node of a list or a branch has to point at nil.",
		})
	}
	if t.last.reply.Rewrote {
		t.inspected = true
		t.fail(Failure{
			Mistake: "aliasing", certain: true,
			Call:   t.last.String(),
			What:   "changed the answer that the call before it returned.",
			Advice: "An answer belongs to the caller. A package variable still points into it, so build each answer in new memory.",
		})
	}
	return t.last.reply.Values, t.last.reply.Shared
}

// Peek makes a call for evidence of its method, and stops it soon after so many steps.
// It returns what the driver saw, with the first steps traced. The call has a process of
// its own, so nothing that it prints is shown. It reports false if the code crashed or
// stalled, and in a filter, which wants no evidence.
func (t *T) Peek(c Case, steps, traced int) (reply wire.Reply, ok bool) {
	if !t.run.mode.explains() || t.run.stalled {
		return reply, false
	}
	aside := t.run.try("", true, func(aside *T) {
		aside.last = aside.newCall(c)
		aside.last.request.Budget = steps
		aside.last.request.Trace = traced
		err := aside.send(noCallbacks)
		if _, fault := errors.AsType[*remote.Fault](err); !fault {
			aside.must(err)
		}
		t.run.stalled = aside.process.Stalled()
	})
	reply = aside.last.reply
	return reply, reply.Kind == wire.Done || reply.Kind == wire.Exhausted
}

// Forbid ends the test on the way in which a function gets its answers. It names no call,
// so the evidence may come from cases that are secret. At is where it shows, if anywhere.
func (t *T) Forbid(function, what string, at source.Position, cause Rule) {
	t.last = call{target: handle{origin: function}}
	t.inspected = true
	t.fail(Failure{Mistake: cause.Mistake, What: what, Advice: cause.Advice, At: at, certain: true})
}

// Reject ends the test on the answer to the latest case, with words to follow the
// call. A filter wants none, and does not call explain.
func (t *T) Reject(explain func() (what string, cause Rule)) {
	if !t.run.mode.explains() {
		t.fail(Failure{})
	}
	what, cause := explain()
	t.fail(Failure{Mistake: cause.Mistake, Call: t.last.String(), What: what, Advice: cause.Advice})
}

func noCallbacks(int, [][]byte) [][]byte { return nil }

// sendCase is like send, but gives a case that runs out of steps its whole budget.
func (t *T) sendCase(callback remote.Callback) error {
	c, r := &t.last, t.run
	most := min(caseReserve+caseRoom*c.data.Steps, maxBudget)
	c.request.Budget = min(c.request.Budget, most)
	err := t.send(callback)
	if c.reply.Kind == wire.Exhausted && c.request.Budget < most {
		t.endProcess()
		c.request.Budget = most
		c.answer = 0
		again := t.send(callback)
		// A runaway that goes on to fill the stack or the heap has its name already.
		if fault, _ := errors.AsType[*remote.Fault](again); fault == nil || fault.Mistake != "memory" && fault.Mistake != "endless-recursion" {
			err = again
		}
	}
	if fault, ok := errors.AsType[*remote.Fault](err); ok && fault.Mistake == "endless-loop" {
		r.ranAway = r.ranAway || c.data.Demand == ""
		if !r.ranAway {
			fault.Mistake = "no-pruning"
			fault.Why = c.data.Demand
		}
	}
	return err
}

// Seed returns the grading seed.
func (t *T) Seed() uint64 { return t.run.seed }

// Context returns the context of the run.
func (t *T) Context() context.Context { return t.run.ctx }

// Must ends the whole run if the test itself has failed, which is never the
// learner's fault. A filter only drops the variant that led to it.
func (t *T) Must(err error) {
	if err != nil {
		t.run.mode.testFailed(t, err)
		t.FailNow()
	}
}
