package problem

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/judge"
)

// Suite returns the problem's hidden tests: its checks, and then those of its rules. They
// work until it is closed.
func (p *Problem) Suite() (suite judge.Suite) {
	for i, c := range p.checks {
		test := func(t *judge.T) {
			cases := p.listsOf(t)[i]
			if cases == nil {
				t.Remark("This problem has no visible case, so all that is known is that your code compiles.")
			}
			p.putAll(t, cases, c.demand)
		}
		visible := i == 0 && !slices.ContainsFunc(p.functions, p.hides)
		suite = append(suite, judge.Check{Name: c.name, Points: c.weight, Test: test, Secret: !c.shown && !visible})
	}
	return append(suite, p.ruleChecks()...)
}

func (p *Problem) listsOf(t *judge.T) []caseList {
	lists, err := p.casesFor(t.Context(), t.Seed())
	t.Must(err)
	return lists
}

// putAll puts the cases of a check. Answers that were not searched for, where they have to
// be, pass no check at all.
func (p *Problem) putAll(t *judge.T, cases caseList, demand string) {
	for _, one := range cases {
		p.put(t, one, demand)
	}
	for _, f := range p.functions {
		if f.has("searches") && cases.of(f) != nil {
			p.requireSearch(t, f)
		}
	}
}

// put puts a case to the learner's code.
func (p *Problem) put(t *judge.T, c wire.Case, demand string) {
	f := p.function(c.Func)
	call := f.asCase(c)
	call.Demand = demand
	results, shared := t.Call(call)
	wrong, err := p.weigh(t.Context(), c, results)
	t.Must(err)
	if wrong != nil {
		t.Reject(func() (string, judge.Rule) { return wrong.text() + f.drawing(c), wrong.cause(shared) })
	}
}

// weigh returns what is wrong with an answer to a case, or nil if it is right.
func (p *Problem) weigh(ctx context.Context, c wire.Case, results [][]byte) (*miss, error) {
	if slices.EqualFunc(results, c.Results, bytes.Equal) {
		return nil, nil
	}
	f := p.function(c.Func)
	m := f.newMiss(c, results)
	if flag := f.flag(); flag > 0 && !f.judgesFlag {
		m.result = flag
		if m.differs() {
			m.refusal, _ = p.validate(ctx, f, c, results) // it can only add a reason
			m.none = !counts(m.want[flag])
			return m, nil
		} else if !counts(m.want[flag]) {
			return nil, nil
		}
	}
	if f.validator != nil {
		var err error
		m.refusal, err = p.validate(ctx, f, c, results)
		if m.refusal == nil {
			return nil, err
		}
		return m, err
	}
	for m.result = range results {
		if m.differs() {
			return m, nil
		}
	}
	return nil, nil
}

// validate returns what f's validator has against an answer to a case, if it has a say.
func (p *Problem) validate(ctx context.Context, f *function, c wire.Case, results [][]byte) (refusal, err error) {
	shown := results
	if f.validator == nil {
		return nil, nil
	}
	if flag := f.flag(); !f.judgesFlag {
		shown = results[:flag]
		if !counts(f.results[flag].decode(results[flag])) {
			return nil, nil
		}
	}
	call := wire.Call{Func: f.validator.Name.Name, Args: slices.Concat(data(f, c.Args), shown), Case: true}
	key := sha256.Sum256(fmt.Appendf(nil, "%s %q", call.Func, call.Args))
	if refusal, known := p.verdicts[key]; known {
		return refusal, nil
	}
	err = p.ask(ctx, call, &refusal)
	if fault, ok := errors.AsType[*remote.Fault](err); ok {
		return nil, p.faultAt(f.validator.Pos(), "%s must return for any answer, however wrong. Given %s, it %s",
			call.Func, clip(literals(f.results, results), longAnswer), describe(fault))
	} else if err == nil {
		p.verdicts[key] = refusal
	}
	return refusal, err
}
