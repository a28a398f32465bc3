package judge

import (
	"errors"
	"slices"

	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
)

// These let a hidden test read a trace.
type (
	// An Event is one step of the learner's code.
	Event = wire.Event
	// A SiteKind says what a step is the start of.
	SiteKind = instrument.Kind
)

// The kinds of site.
const (
	Func   = instrument.Func
	Loop   = instrument.Loop
	Branch = instrument.Branch
)

// Blame runs assertions that can fail for just one reason, and gives a failure
// the rule's mistake and advice. A call that does not return keeps its own.
func (t *T) Blame(rule Rule, assertions func()) {
	defer func() {
		if f := t.failure; f != nil && f.Mistake == "" && !f.certain {
			f.Mistake = rule.Mistake
			f.Advice = rule.Advice
			f.certain = true
		}
	}()
	assertions()
}

// Aside makes calls that gather evidence, and reports whether they all returned.
// A failure that follows is still shown after the call before them. A filter wants
// no evidence, and makes none of them.
func (t *T) Aside(calls func()) bool {
	if !t.run.mode.explains() {
		return false
	}
	last := t.last
	defer func() { t.last = last }()
	return t.Returns(calls)
}

// Retrace repeats the latest call, and returns all of its steps. It returns nil
// if there are more than limit, or if the call does not give the same answer.
func (t *T) Retrace(limit int) []wire.Event {
	last := t.last
	if !t.run.mode.explains() || !last.standalone || last.reply.Steps > limit {
		return nil
	}
	defer func() { t.last = last }()
	t.last = call{request: last.request}
	t.last.request.Trace = limit
	err := t.send(noCallbacks)
	if _, fault := errors.AsType[*remote.Fault](err); fault {
		t.endProcess()
		return nil
	}
	t.must(err)
	if t.last.answer != last.answer {
		return nil
	}
	return t.last.reply.Trace
}

// Forget gives the next call fresh package variables, so that code which
// remembers its answers has to find them again.
func (t *T) Forget() {
	if t.run.program.Stateful {
		t.endProcess()
	}
}

// Record runs calls and returns the first steps that the learner's code took, at
// most limit of them. If a call fails, Last().Trace holds what there is of its own.
func (t *T) Record(limit int, calls func()) []wire.Event {
	t.toTrace = limit
	t.trace = nil
	defer func() { t.toTrace = 0 }()
	calls()
	return t.trace
}

// Recursion returns a function that the trace shows at least four calls deep
// in itself. Fewer could be a helper that is merely used inside its own callback.
func (t *T) Recursion(trace []wire.Event) (site instrument.Site, own, found bool) {
	for _, event := range trace {
		if site, own := t.Program().Site(event.Site); event.Nest >= 4 && site.Kind == instrument.Func {
			return site, own, true
		}
	}
	return instrument.Site{}, false, false
}

// Hits returns how often the trace reaches each site of the given kinds.
func (t *T) Hits(trace []wire.Event, kinds ...instrument.Kind) map[int]int {
	hits := map[int]int{}
	for _, event := range trace {
		if site, _ := t.Program().Site(event.Site); slices.Contains(kinds, site.Kind) {
			hits[event.Site]++
		}
	}
	return hits
}

// Resumes reports whether the trace shows a recursive search that backtracks: a
// loop that takes another turn after a deeper call has run the same loop.
func (t *T) Resumes(trace []wire.Event) bool {
	deepest := map[int]int{}
	for _, event := range trace {
		if site, _ := t.Program().Site(event.Site); site.Kind == instrument.Loop {
			if event.Nest < deepest[event.Site] {
				return true
			}
			deepest[event.Site] = event.Nest
		}
	}
	return false
}

// A Race is two goroutines about to write the same thing, with nothing to decide
// which goes first.
type Race struct {
	Site    instrument.Site // one of the writes
	Certain bool            // neither statement can wait for the other before it writes
}

// Race makes a call with each goroutine held before its updates, and returns the
// race that this shows, if there is one. What the call answers does not count.
func (t *T) Race(call func()) (race Race, found bool) {
	t.racing = true
	defer func() { t.racing = false }()
	if !t.Returns(call) || len(t.last.reply.Race) != 2 {
		return Race{}, false
	}
	first, _ := t.Program().Site(t.last.reply.Race[0])
	second, _ := t.Program().Site(t.last.reply.Race[1])
	return Race{first, !first.Waits && !second.Waits}, true
}
