package trace

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/recorder"
	"eightqueens/tools/internal/show/target"
	"eightqueens/tools/internal/show/view"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/words"
)

// The limits of a trace, in its own steps.
const (
	MaxSteps     = 100_000
	tailSteps    = 20_000 // of those, at the end of a longer run
	runawaySteps = 10_000 // of a run that has no end
)

// The budgets of a run, in the driver's steps. A runaway is easier to name while it is small.
const (
	firstBudget = 2_000_000
	wholeBudget = 100_000_000
)

// A Request says what to trace.
type Request struct {
	Lesson  *course.Exercise // whose package the files are, and whose imports they may use
	Files   []source.File
	Module  target.Module // around them, if they are the learner's own code and no lesson
	Call    string        // in Go
	Example string        // a call whose grid this one may use, by that name
	Queens  bool          // the call's first number is the size of a board
	Endless bool          // the call is known never to end
	Right   bool          // the code is known to be right
	Fails   bool          // the code is known to fail a check

	Mended []source.File // the files after a mend, if one is known
	Line   int           // of the mend
	Reveal bool          // whether to say what the mended code does instead
}

// Record builds the code, makes the call and returns what it did. If the code does not
// build, the error is a [*Refused].
func Record(ctx context.Context, tc *build.Toolchain, req Request) (*Trace, error) {
	t, err := record(ctx, tc, req, req.Files, true)
	if err != nil {
		return nil, err
	}
	if req.Mended != nil {
		req.Endless = false
		if mended, err := record(ctx, tc, req, req.Mended, false); err == nil { // the trace is of use without it
			t.focusOnDivergence(mended, req)
		}
	}
	return t, ctx.Err()
}

func record(ctx context.Context, tc *build.Toolchain, req Request, files []source.File, analyse bool) (*Trace, error) {
	p, err := prepare(ctx, tc, req, files)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	counted, err := p.count(ctx, req.Endless)
	if err != nil {
		return nil, err
	}
	plan := p.plan(counted)
	recorded, err := p.run(ctx, plan, 2*wholeBudget)
	if err != nil {
		return nil, err
	}
	t := &Trace{symbols: p.symbols, Overview: view.Overview{
		Call:    p.source.Call,
		Sources: view.Sources(p.source.Sources),
		Prints:  words.Plain(counted.prints),
	}}
	t.Steps = make([]Step, 0, min(p.total(counted).steps, MaxSteps)+2) // with a gap and the end
	r := t.read(recorded.events)
	t.Stopped = plan.Tail == 0 && r.total.steps > plan.Head
	t.end(r, counted)
	if !analyse {
		return t, nil
	}
	t.makeTree()
	if err := t.countCalls(ctx, tc, p, counted); err != nil {
		return nil, err
	}
	t.findBoard(req)
	t.markRepeats()
	err = t.markLeftovers(t.choices(), req.Fails, func(restore []recorder.Restore) (bool, error) { return p.differs(ctx, counted, restore) })
	t.makeRows()
	t.conclude(req, counted)
	return t, err
}

// count makes the call without recording it. A call that is not known to be endless
// may only be long, so it gets more steps, and no blame if those run out too.
func (p *program) count(ctx context.Context, endless bool) (run, error) {
	r, err := p.run(ctx, recorder.Plan{}, firstBudget)
	if err == nil && r.exhausted && !endless {
		r, err = p.run(ctx, recorder.Plan{}, wholeBudget)
	}
	if err != nil || r.returned() || endless {
		return r, err
	}
	r.cutOff = r.exhausted || r.fault.Mistake == "endless-loop" || r.fault.Mistake == "output-flood"
	if r.fault.Mistake == "endless-recursion" {
		r.fault.Why = "A function keeps calling itself. Either it never reaches a base case, or that lies deeper than a replay has room for."
	}
	return r, nil
}

// plan says what to record of a run, given how it went.
func (p *program) plan(counted run) recorder.Plan {
	switch total := p.total(counted); {
	case counted.ranAway():
		return recorder.Plan{Head: runawaySteps}
	case total.steps == 0: // it crashed so hard that the recorder could not say so
		return recorder.Plan{Head: runawaySteps, Eager: true}
	case total.steps > MaxSteps:
		return recorder.Plan{Head: MaxSteps - tailSteps, Tail: total.steps - tailSteps}
	}
	return recorder.Plan{Head: MaxSteps}
}

func (p *program) total(r run) total { return (&Trace{symbols: p.symbols}).read(r.events).total }

// differs reports whether the run goes otherwise if some calls put a variable back.
func (p *program) differs(ctx context.Context, usual run, restore []recorder.Restore) (bool, error) {
	if !usual.returned() {
		return true, nil
	}
	r, err := p.run(ctx, recorder.Plan{Restore: restore}, min(firstBudget+10*p.total(usual).steps, wholeBudget))
	return !r.returned() || p.total(r) != p.total(usual) || r.prints != usual.prints, err
}

// end adds the last step, which says how the call ended.
func (t *Trace) end(r *reader, counted run) {
	step := Step{Kind: End, Before: -1, text: t.ending(r)}
	t.Whole = counted.returned() && r.returned
	if counted.cutOff {
		step.text = t.shortCall() + " was still running when the replay stopped it."
	} else if counted.fault != nil {
		step.text = words.Plain(t.shortCall() + " " + counted.fault.Line())
	}
	if n := len(t.Steps); n > 0 && !t.Whole {
		at := t.Steps[n-1]
		if r.crash != nil {
			at = *r.crash
		}
		step.Call = at.Call
		step.File = at.File
		step.Line = at.Line
		step.Variables = at.Variables
	} else if top := r.top; top != nil && top.Leave < n {
		step.File = t.Steps[top.Leave].File
		step.Line = t.Steps[top.Leave].Line
		step.Variables = slices.Concat(top.resultVariables(), top.exit)
		step.Before = t.Steps[top.Leave].Before
	}
	t.Steps = append(t.Steps, step)
}

// resultVariables returns c's results, so that they can be drawn.
func (c *Call) resultVariables() (variables []Variable) {
	for i, v := range c.results {
		name := "result"
		if len(c.results) > 1 {
			name += fmt.Sprint(" ", i+1)
		}
		variables = append(variables, Variable{Name: name, Value: v})
	}
	return variables
}

// inPlace says how c left the arguments that it changed, or returns "".
func (c *Call) inPlace() (text string) {
	for _, v := range c.exit {
		if was := find(c.entry, v.Name); v.root < len(c.variables) && isKept(was) && was != v.Value {
			text += fmt.Sprintf(" It left %s as %s.", v.Name, list([]*Value{v.Value}, 400))
		}
	}
	return text
}

func (t *Trace) ending(r *reader) string {
	switch {
	case !r.returned:
		return "The record ends here, before the call does."
	case r.answers > 0:
		return fmt.Sprintf("%s returned, and had handed over %s.", t.shortCall(), words.Count(r.answers, "answer"))
	case r.top == nil || t.resumes:
		return t.shortCall() + " returned."
	case r.top.results == nil:
		return t.shortCall() + " returned." + r.top.inPlace()
	}
	return fmt.Sprintf("%s returned %s.%s", t.shortCall(), list(r.top.results, 400), r.top.inPlace())
}

func (t *Trace) shortCall() string { return words.Clip(t.Call, 120) }

// For returns the request to trace a call of the learner's own code. With no call, it is that of main.
func For(code target.Target, call string) Request {
	return Request{Lesson: code.Exercise, Files: code.Files, Module: code.Module, Call: cmp.Or(call, "main()"), Queens: code.Mentions("queen")}
}
