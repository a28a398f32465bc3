package judge

import (
	"errors"
	"fmt"
	"hash/crc64"
	"reflect"
	"slices"

	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
)

// A call may take baseBudget steps, plus growth times as many as the longest
// call so far. Tests go from small cases to large, so slow code earns a large
// budget, and a runaway on a small case is stopped at once.
const (
	baseBudget = 250_000
	growth     = 50
	maxBudget  = 1_000_000_000
)

func usualBudget(longest int) int { return min(baseBudget+growth*longest, maxBudget) }

// A call is one call of the learner's code.
type call struct {
	target, receiver handle
	args             []reflect.Value
	results          []reflect.Type
	standalone       bool  // it can be sent again to another process
	data             *Case // if it is given as one
	showcase         bool

	request wire.Call
	sent    bool
	reply   wire.Reply
	handed  int    // how much came back, in bytes
	answer  uint64 // a checksum of all that came back
	digest  *Digest
}

// valueBytes is what a value costs beside its own bytes, as so many more.
const valueBytes = 60

var checksums = crc64.MakeTable(crc64.ISO)

// perform makes the call and leaves it in t.last, or ends the test.
func (t *T) perform(c call, callback remote.Callback) {
	r := t.run
	if slices.Contains(t.excused, c.target.origin) {
		panic(errStop) // with no failure
	}
	c.request.Budget = max(t.Budget, usualBudget(r.longest))
	c.request.Trace = max(0, t.toTrace-len(t.trace))
	c.request.Gate = t.Gate
	c.request.Scribble = t.Scribble
	c.request.Racing = t.racing
	c.request.Room = t.Room
	c.showcase = t.Showcase
	r.calls++
	t.last = c
	t.inspected = false
	t.counted = false
	if r.stalled {
		t.FailNow()
	}
	if t.isolated && c.standalone && r.program.Stateful {
		t.endProcess()
	}
	fresh := c.standalone && t.toTrace == 0 && !t.racing && (t.process == nil || !r.program.Stateful)
	key := func() string { return fmt.Sprint(c.request.Func, c.request.Args, t.Budget) }
	if fresh && len(r.faults) > 0 {
		if known, ok := r.faults[key()]; ok {
			t.fail(known)
		}
	}

	err := r.mode.send(t, callback)
	if fault, ok := errors.AsType[*remote.Fault](err); ok {
		r.stalled = t.process != nil && t.process.Stalled()
		t.endProcess()
		f := Failure{Mistake: fault.Mistake, Call: c.String(), What: fault.Block() + c.grids(), Advice: fault.Why, Fault: fault, At: fault.At, Loop: fault.Loop}
		if fresh {
			r.faults[key()] = f
		}
		t.fail(f)
	}
	t.must(err)
	if r.returned != nil {
		r.returned(t.last)
	}
	t.steps += t.last.reply.Steps
	t.trace = append(t.trace, t.last.reply.Trace...)
	r.longest = max(r.longest, t.last.reply.Steps)
	if t.last.reply.Mutated != nil && !t.isolated && !t.lenient {
		t.fail(t.mutation())
	}
}

// send sends t.last to the driver, and fills in what came back.
func (t *T) send(callback remote.Callback) (err error) {
	if t.digesting {
		t.last.digest = new(Digest)
	}
	if t.process == nil {
		if t.process, err = t.run.start(); err != nil {
			return err
		}
	}
	c := &t.last
	c.sent = true
	note := func(values [][]byte) {
		for _, data := range values {
			c.handed += valueBytes + len(data)
			c.answer = crc64.Update(c.answer, checksums, data)
		}
		if c.digest != nil {
			c.digest.add(values)
		}
	}
	c.reply, err = t.process.Call(c.request, func(arg int, values [][]byte) [][]byte {
		note(values)
		return callback(arg, values)
	})
	note(c.reply.Values)
	if err != nil {
		note([][]byte{[]byte(err.Error())})
	}
	return err
}

// mutation describes how the latest call changed an input that it may not change.
func (t *T) mutation() Failure {
	arg := t.last.reply.Arg
	given := t.last.args[arg]
	after := t.decode(t.last.reply.Mutated, given.Type())
	noun := given.Kind().String()
	sharer := "A slice or map inside it"
	switch {
	case given.Kind() == reflect.Slice:
		after = after.Slice(0, given.Len())
		sharer = "A slice"
	case given.Kind() == reflect.Map:
		sharer = "A map"
	case given.Type() == reflect.TypeFor[wire.Link]():
		noun = "data"
		sharer = "A pointer"
	}
	f := Failure{
		Mistake: "mutates-input", certain: true,
		Call:   t.last.String(),
		What:   fmt.Sprintf("changed the %s it was given to %s.", noun, t.last.spell(arg, after, brief)),
		Advice: sharer + " shares its memory with the caller, who still needs it as it was. Only read it, or work on a copy.",
	}
	if t.last.data == nil && literal(after) == literal(given) {
		f.What = "wrote past the end of the slice it was given."
		f.Advice = "When a slice has spare capacity, append writes into the caller's memory. Append to a copy."
	}
	return f
}
