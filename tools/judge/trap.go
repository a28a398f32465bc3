package judge

import (
	"slices"

	"eightqueens/tools/wire"
)

// A trap is a call that some version in a sieve has failed. Most versions fail in
// the same way, and one call shows that sooner than the checks do.
type trap struct {
	request wire.Call
	reach   int
	longest int             // the steps of the longest call before it
	wrong   map[uint64]bool // answers that failed
	took    int             // its steps, if it returned
	steps   int             // if the failure was one of steps, so many fail again
}

// caught reports whether the version fails the trap's call in a known way.
func (r *run) caught(p *trap) bool {
	r.trial.trap, r.longest = p, p.longest
	t := r.try("", true, func(t *T) {
		t.Budget, t.Gate, t.Scribble = p.request.Budget, p.request.Gate, p.request.Scribble
		t.perform(call{request: p.request}, noCallbacks)
	})
	r.trial.trap, r.trial.Reach = nil, p.reach
	reply := t.last.reply
	return t.failure != nil || reply.Mutated != nil || p.wrong[t.last.answer] && reply.Steps >= p.steps
}

// setTrap remembers t's latest call, if its answer alone was what failed. Where the
// learner's version took too many steps, a smaller call serves as the gauge.
func (tr *trial) setTrap(t *T) {
	c, steps := t.last, 0
	if t.counted && tr.choices == nil {
		c, steps = tr.gauge, tr.gauge.reply.Steps*19/20
	} else if t.weighed {
		return
	}
	if !c.standalone || !c.sent || c.request.Trace > 0 || len(tr.traps) > 0 && tr.Reach < tr.traps[0].reach {
		return
	}
	i, found := slices.BinarySearchFunc(tr.traps, tr.Reach, func(p *trap, reach int) int { return p.reach - reach })
	if !found {
		p := &trap{request: c.request, reach: tr.Reach, longest: t.run.longest, wrong: map[uint64]bool{}, steps: steps}
		if c.reply.Kind == wire.Done {
			p.took = c.reply.Steps
		}
		p.request.Budget = max(t.Budget, 2*steps)
		tr.traps = slices.Insert(tr.traps, i, p)
	}
	p := tr.traps[i]
	if c.reply.Kind == wire.Done && c.reply.Mutated == nil && p.request.Func == c.request.Func && slices.EqualFunc(p.request.Args, c.request.Args, slices.Equal) {
		p.wrong[c.answer] = true
	}
}
