package problem

import (
	"cmp"
	"context"
	"errors"
	"hash/fnv"
	"slices"
	"strings"

	"eightqueens/tools/internal/cache"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
)

// maxCases is the most that one check may make. Each is a call of every student's code.
const maxCases = 20_000

// A caseList is the cases of one check, the smallest first.
type caseList []wire.Case

// of returns the cases of one function.
func (s caseList) of(f *function) (cases caseList) {
	for _, c := range s {
		if c.Func == f.name {
			cases = append(cases, c)
		}
	}
	return cases
}

// casesFor returns a list for each check. Those of a handout are the same for any seed.
func (p *Problem) casesFor(ctx context.Context, seed uint64) (lists []caseList, err error) {
	if p.Kind == course.HandedOut {
		return p.lists[0], nil
	}
	lists = p.lists[seed]
	if lists != nil {
		return lists, nil
	}
	lists, err = cache.Once(p.key(seed), func() ([]caseList, error) { return p.makeCases(ctx, seed) })
	p.lists[seed] = lists
	return lists, err
}

// makeCases runs the checks, and holds the solution to the rules that a learner is held to.
func (p *Problem) makeCases(ctx context.Context, seed uint64) (lists []caseList, err error) {
	for _, c := range p.checks {
		cases, err := p.run(ctx, c, seed)
		if err != nil {
			return nil, err
		}
		p.sort(cases)
		for _, one := range cases {
			if err := p.admit(ctx, one); err != nil {
				return nil, err
			}
		}
		lists = append(lists, cases)
	}
	return lists, nil
}

// sort puts first the cases whose arguments are the shortest to write.
func (p *Problem) sort(cases caseList) {
	type written struct {
		wire.Case
		args string
	}
	all := make([]written, len(cases))
	for i, c := range cases {
		all[i] = written{c, literals(p.function(c.Func).params, c.Args)}
	}
	slices.SortStableFunc(all, func(a, b written) int { return cmp.Or(len(a.args)-len(b.args), strings.Compare(a.args, b.args)) })
	for i, w := range all {
		cases[i] = w.Case
	}
}

// run returns the cases of a check as it makes them, in a fresh process.
func (p *Problem) run(ctx context.Context, c check, seed uint64) (cases caseList, err error) {
	if err := p.build(ctx); err != nil {
		return nil, err
	}
	p.oracle.hangUp()
	name, stream, n := c.decl.Name.Name, fnv.New64a(), 0
	_, _ = stream.Write([]byte(name))
	err = p.ask(ctx, wire.Call{Func: name, Args: encode([2]uint64{seed, stream.Sum64()})}, &n)
	switch {
	case err == nil && n == 0:
		return nil, p.faultAt(c.decl.Pos(), "%s makes no case with seed %d; call %s in it", name, seed, p.functions[0].name)
	case err == nil && n > maxCases:
		return nil, p.faultAt(c.decl.Pos(), "%s makes %d cases; make at most %d", name, n, maxCases)
	}
	cases = make(caseList, n)
	for i := 0; i < n && err == nil; i++ {
		err = p.ask(ctx, wire.Call{Func: "case", Args: encode(i)}, &cases[i])
	}
	if fault, ok := errors.AsType[*remote.Fault](err); ok {
		return nil, p.faultAt(c.decl.Pos(), "with seed %d, %s %s", seed, name, describe(fault))
	}
	return cases, err
}

// describe words a call of the oracle that did not return, for the problem's author.
func describe(fault *remote.Fault) string {
	switch {
	case fault.Mistake == "endless-loop":
		return fault.What + " Mend the loop that never ends, or make the cases smaller."
	case fault.TooLarge:
		return "makes a case of more than a megabyte. Make it smaller."
	}
	return strings.TrimSpace(fault.Block() + "\n\n" + fault.Why)
}

// admit returns a fault if the solution itself would fail a case.
func (p *Problem) admit(ctx context.Context, c wire.Case) error {
	f := p.function(c.Func)
	call := func() string { return clip(f.call(c), longCall) }
	switch {
	case c.Circular:
		return p.Fault(course.CasesFile, c.Line, "the pointers in %s or in its answer lead round in a circle, and no case can hold that; use a slice, with indexes for the links", call())
	case c.Declined:
		return p.Fault(course.CasesFile, c.Line, "this callback returns false, but kata takes every answer and tests stopping by itself; pass nil, and if it is a test on values, make it a function in %s", course.GivenFile)
	case c.Mutated:
		return p.faultAt(f.decl.Pos(), "%s changes its input, which no learner's may do; work on a copy, or add //kata:inplace", call())
	}
	refusal, err := p.validate(ctx, f, c, c.Results)
	if refusal != nil {
		return p.Fault(course.CasesFile, p.line(f.validator), "the solution fails its own validator: %s returned %s, and %s says: %v; mend one of the two",
			call(), clip(literals(f.results, c.Results), longAnswer), f.validator.Name, refusal)
	}
	return err
}
