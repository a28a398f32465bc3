package judge

import (
	"iter"
	"slices"

	"eightqueens/tools/internal/run/wire"
)

// A counterexample is a call that some variant in a filter has failed. Most variants fail in
// the same way, and one call shows that sooner than the checks do.
type counterexample struct {
	request wire.Call
	reach   int
	longest int             // the steps of the longest call before it
	usual   int             // and of the longest in its check
	wrong   map[uint64]bool // answers that failed
	took    int             // its steps, if it returned
	steps   int             // if the failure was one of steps, so many fail again
}

// failsAgain reports whether the variant fails a counterexample in a known way.
func (tr *trial) failsAgain(r *run, p *counterexample) bool {
	tr.retrying = p
	r.longest = p.longest
	t := r.try("", true, func(t *T) {
		t.Budget = p.request.Budget
		t.Gate = p.request.Gate
		t.Scribble = p.request.Scribble
		t.perform(call{request: p.request}, noCallbacks)
	})
	tr.retrying = nil
	tr.Reach = p.reach
	reply := t.last.reply
	return t.failure != nil || reply.Mutated != nil || p.failsWith(t.last.answer, reply.Steps)
}

func (p *counterexample) failsWith(answer uint64, steps int) bool {
	return p.wrong[answer] && steps >= p.steps
}

// remember remembers t's latest call, if its answer alone was what failed. Where the
// learner's code took too many steps, a smaller call stands in for it.
func (tr *trial) remember(t *T) {
	c, steps := t.last, 0
	if t.counted && tr.choices == nil {
		c = tr.typical
		steps = tr.typical.reply.Steps * 19 / 20
	} else if t.inspected {
		return
	}
	if !c.standalone || !c.sent || c.request.Trace > 0 || len(tr.known) > 0 && tr.Reach < tr.known[0].reach {
		return
	}
	i, found := slices.BinarySearchFunc(tr.known, tr.Reach, func(p *counterexample, reach int) int { return p.reach - reach })
	if !found {
		p := &counterexample{request: c.request, reach: tr.Reach, longest: t.run.longest, usual: tr.usual, wrong: map[uint64]bool{}, steps: steps}
		if c.reply.Kind == wire.Done {
			p.took = c.reply.Steps
		}
		p.request.Budget = max(t.Budget, 2*steps)
		tr.known = slices.Insert(tr.known, i, p)
	}
	p := tr.known[i]
	if c.reply.Kind == wire.Done && c.reply.Mutated == nil && p.request.Func == c.request.Func && slices.EqualFunc(p.request.Args, c.request.Args, slices.Equal) {
		p.wrong[c.answer] = true
	}
}

// TryEach is like Try with a patience of 1, for each of many variants. Most fail
// the first counterexample, so that is put to them in batches.
func (s *Filter) TryEach(variants []Choices) iter.Seq2[Outcome, error] {
	return func(yield func(Outcome, error) bool) {
		for some := range slices.Chunk(variants, batch) {
			failed, err := s.sift(some)
			if err != nil {
				yield(Outcome{}, err)
				return
			}
			for i, choices := range some {
				outcome, known := failed(i)
				if !known {
					outcome, err = s.Try(choices, 1)
				}
				if !yield(outcome, err) {
					return
				}
			}
		}
	}
}

// sift puts the first counterexample to some variants. The function that it
// returns tells whether one of them has failed that in a way that is known by then.
func (s *Filter) sift(variants []Choices) (failed func(i int) (Outcome, bool), err error) {
	if len(s.known) == 0 {
		return func(int) (Outcome, bool) { return Outcome{}, false }, nil
	}
	c := s.known[0]
	whole := max(c.request.Budget, usualBudget(c.longest))
	budget := min(whole, allowance(c.usual, c.took))
	seen, err := s.Probe(variants, c.request, budget)
	return func(i int) (Outcome, bool) {
		o := seen[i]
		outcome := Outcome{Reach: c.reach, Stops: !o.Returned, Slow: !o.Returned && budget < whole && o.Steps > budget/2}
		return outcome, !o.Returned || o.Mutated || c.failsWith(o.checksum, o.Steps)
	}, err
}
