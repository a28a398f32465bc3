package judge

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
)

// A check stops at its first failure, so it cannot say which of two wrong programs is nearer
// to right. A survey can. It only guides the search for an explanation: no verdict rests on it.

// A Survey is some small calls of a suite, each with the reference's answer.
type Survey struct {
	Probes []Probe // the smallest first
	Calls  int     // how many the whole suite makes
}

// A Probe is one call of a survey.
type Probe struct {
	Func    string
	Request wire.Call
	Steps   int // the reference's
	Answer  Digest
}

// A Digest counts each byte in all that a call hands back. So it ignores the order of a list.
type Digest [256]int32

func (d *Digest) add(values [][]byte) {
	for _, data := range values {
		for _, b := range data {
			d[b]++
		}
	}
}

// Empty reports whether the answer is a stub's: zero, false or nothing.
func (d *Digest) Empty() bool { return slices.Max(d[1:]) == 0 }

// Likeness returns the share of their bytes that two answers have in common.
func (d *Digest) Likeness(other *Digest) float64 {
	var common, most int32
	for b := range d {
		common += min(d[b], other[b])
		most += max(d[b], other[b])
	}
	if most == 0 {
		return 1
	}
	return float64(common) / float64(most)
}

// The size of a survey.
const (
	maxProbes  = 36
	probeSteps = 6_000
)

// Survey runs the suite on its reference, and picks calls whose answers differ.
func (s Suite) Survey(ctx context.Context, reference *build.Program, seed uint64) (Survey, error) {
	var survey Survey
	alike := map[string]map[uint64][]Probe{} // by function and answer
	run := newRun(ctx, reference, seed)
	run.returned = func(c call) {
		if !c.probes() {
			return
		}
		function := c.target.origin
		if alike[function] == nil {
			alike[function] = map[uint64][]Probe{}
		}
		group := alike[function][c.answer]
		repeated := func(p Probe) bool { return slices.EqualFunc(p.Request.Args, c.request.Args, slices.Equal) }
		if !slices.ContainsFunc(group[max(len(group)-maxProbes, 0):], repeated) {
			alike[function][c.answer] = append(group, Probe{function, c.request, c.reply.Steps, *c.digest})
		}
	}
	for _, check := range s {
		run.try(check.Name, false, func(t *T) {
			t.digesting = true
			check.Test(t)
		})
	}
	survey.Calls = run.calls
	for _, function := range slices.Sorted(maps.Keys(alike)) {
		survey.Probes = append(survey.Probes, pick(alike[function], maxProbes/len(alike))...)
	}
	slices.SortStableFunc(survey.Probes, func(a, b Probe) int { return a.Steps - b.Steps })
	return survey, cmp.Or(ctx.Err(), run.err)
}

// probes reports whether c is small, and its answer depends only on its arguments.
func (c call) probes() bool {
	random := slices.ContainsFunc(c.args, func(arg reflect.Value) bool { return arg.Type() == reflect.TypeFor[*rand.Rand]() })
	resumes := slices.ContainsFunc(c.results, func(result reflect.Type) bool {
		return result.Kind() == reflect.Func || result.Kind() == reflect.Pointer
	})
	plain := c.request.Trace == 0 && c.request.Gate == 0 && !c.request.Racing
	return c.standalone && plain && !random && !resumes && c.reply.Steps <= probeSteps
}

// pick returns about n probes, spread over the answers and then over the calls that give each.
func pick(byAnswer map[uint64][]Probe, n int) (picked []Probe) {
	answers := slices.SortedFunc(maps.Keys(byAnswer), func(a, b uint64) int {
		return cmp.Or(byAnswer[a][0].Steps-byAnswer[b][0].Steps, cmp.Compare(a, b))
	})
	each := max(n/len(answers), 1)
	for _, answer := range spread(answers, n) {
		picked = append(picked, spread(byAnswer[answer], each)...)
	}
	return picked
}

// spread returns at most n elements, evenly spaced from the first on.
func spread[E any](list []E, n int) (some []E) {
	n = min(n, len(list))
	for i := range n {
		some = append(some, list[i*len(list)/n])
	}
	return some
}

// An Observation is what some code did with a call.
type Observation struct {
	Returned bool
	Mutated  bool // it changed its input
	Answer   Digest
	Steps    int
	Sites    map[int]int // how often it reached each, as far as it was traced
	Whole    bool        // it was traced to its end

	checksum uint64
}

// observe makes t's latest call, and notes what came of it.
func (t *T) observe() (o Observation) {
	t.digesting = true
	err := t.send(noCallbacks)
	if _, fault := errors.AsType[*remote.Fault](err); !fault {
		t.must(err)
	}
	reply := t.last.reply
	return Observation{Returned: err == nil, Mutated: reply.Mutated != nil, Answer: *t.last.digest, Steps: reply.Steps, checksum: t.last.answer}
}

// Observe makes some calls of a program, each with fresh package variables, and traces their first steps.
func Observe(ctx context.Context, program *build.Program, requests []wire.Call) (seen []Observation, err error) {
	const traced = 3_000
	run := newRun(ctx, program, 0)
	run.try("", true, func(t *T) {
		for _, request := range requests {
			request.Budget = baseBudget
			request.Trace = traced
			t.last = call{request: request}
			o := t.observe()
			o.Sites = t.Hits(t.last.reply.Trace, Func, Loop, Branch)
			o.Whole = len(t.last.reply.Trace) < traced && len(o.Sites) > 0
			seen = append(seen, o)
			if !o.Returned || program.Stateful {
				t.endProcess()
			}
		}
	})
	return seen, cmp.Or(ctx.Err(), run.err)
}

// Probe makes one call with each of some variants, and with a budget of steps. The driver is told
// of many at once, since to wait for a reply takes longer than most calls do.
func (s *Filter) Probe(variants []Choices, request wire.Call, budget int) (seen []Observation, err error) {
	r := newRun(s.ctx, s.program, s.seed)
	request.Budget = budget
	for i, choices := range variants {
		request.Further = variants[i+1 : min(i+batch, len(variants))]
		tr := &trial{Filter: s, choices: choices}
		r.mode = tr
		var o Observation
		r.try("", true, func(t *T) {
			t.last = call{request: request}
			tr.prepare(t)
			o = t.observe()
			tr.charge(t)
			if t.process != nil && t.process.Stalled() {
				r.err = ErrStalled
			}
		})
		if err := cmp.Or(r.err, s.ctx.Err()); err != nil {
			return nil, err
		}
		seen = append(seen, o)
	}
	return seen, nil
}
