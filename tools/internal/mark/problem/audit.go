package problem

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/words"
)

// Audit returns the faults that a problem can have and still grade: checks that are
// not repeatable or prove nothing, and work for the learner that no check looks at. It
// ends at a fault that would stop grading with one of the seeds.
func (p *Problem) Audit(ctx context.Context, seeds ...uint64) (faults []error) {
	found := func(err error) bool {
		if err != nil {
			faults = append(faults, err)
		}
		return err != nil
	}
	found(p.requireStatement())
	var all caseList
	for i, c := range p.checks {
		faulty := found(p.repeatable(ctx, c, seeds[0]))
		for _, seed := range seeds {
			lists, err := p.casesFor(ctx, seed)
			if found(err) {
				return faults
			}
			all = append(all, lists[i]...)
			faulty = faulty || found(p.telling(ctx, c, lists[i], seed))
		}
	}
	checksTell := faults == nil
	for _, f := range p.functions {
		unsound := found(p.sturdy(ctx, f, slices.Concat(p.lists[seeds[0]]...)))
		if its := all.of(f); its == nil {
			found(p.faultAt(f.decl.Pos(), "no check calls %s, yet a learner is asked to write it; call it in one, or begin its name with a small letter", f.name))
		} else if checksTell && !unsound {
			found(p.tested(ctx, f, its))
			found(p.demanding(f, seeds))
		}
	}
	return append(faults, p.ungradable()...)
}

func (p *Problem) requireStatement() error {
	if strings.TrimSpace(p.Text()) == "" {
		return p.Fault("README.md", 0, "it is missing or empty; state the problem there, under a # title")
	}
	return nil
}

// repeatable runs a check several times, which must give the same cases.
func (p *Problem) repeatable(ctx context.Context, c check, seed uint64) error {
	first, err := p.run(ctx, c, seed)
	for tries := 0; tries < 4 && err == nil; tries++ {
		var again caseList
		if again, err = p.run(ctx, c, seed); err != nil {
			break
		}
		for i, one := range first {
			if i == len(again) || one.Func != again[i].Func || !reflect.DeepEqual(one.Args, again[i].Args) || i == len(first)-1 && len(again) > len(first) {
				return p.Fault(course.CasesFile, one.Line, "%s is not repeatable: one seed gives other cases each time; take all chance from rng, and none from the clock, package rand or the order of a map", c.decl.Name)
			}
			if wrong, err := p.weigh(ctx, one, again[i].Results); err != nil || wrong != nil && wrong.refusal == nil {
				return cmp.Or(err, p.faultAt(p.function(one.Func).decl.Pos(), "%s is not repeatable: it gives another answer each time; if they are all right, add //kata:unordered or a validator", clip(p.function(one.Func).call(one), longCall)))
			}
		}
	}
	return err
}

// telling returns a fault if code passes the check with one answer for each function.
func (p *Problem) telling(ctx context.Context, c check, cases caseList, seed uint64) error {
	var answers []string
	who := "the stub"
	for _, f := range p.functions {
		its := cases.of(f)
		if its == nil {
			continue
		}
		answer, stubs, err := p.constant(ctx, f, its)
		if answer == "" {
			return err
		}
		if !stubs {
			who = "a constant"
		}
		answers = append(answers, f.name+" may always return "+answer)
	}
	return p.faultAt(c.decl.Pos(), "%s passes %s with seed %d: %s; add a case for which that is wrong, or make the validator refuse it", who, c.decl.Name, seed, strings.Join(answers, ", and "))
}

// tested returns a fault if one answer passes all the cases of f. The checks may still
// be telling, thanks to other functions.
func (p *Problem) tested(ctx context.Context, f *function, cases caseList) error {
	answer, stubs, err := p.constant(ctx, f, cases)
	if answer == "" || f.params == nil && !stubs {
		return err
	}
	return p.faultAt(f.decl.Pos(), "%s may always return %s, and every check still passes; add a case for which that is wrong, or make the validator refuse it", f.name, answer)
}

// demanding returns a fault if the cases of f are too small for its rules to show.
func (p *Problem) demanding(f *function, seeds []uint64) error {
	for _, seed := range seeds {
		probes := p.probes(p.lists[seed], f)
		switch {
		case f.has("searches") && (probes == nil || probes[0].Steps < searchSteps):
			return p.faultAt(f.decl.Pos(), "a formula would pass for the search of %s; add a case on which the solution takes %s steps, in a check that demands nothing", f.name, words.Number(searchSteps))
		case f.stops && !slices.ContainsFunc(probes, func(c wire.Case) bool { return f.answers(c) > 1 }):
			return p.faultAt(f.decl.Pos(), "it is never seen whether %s stops when it is told to; let its largest case have several answers", f.name)
		}
	}
	return nil
}

// constant returns an answer that is right for all these cases of f, or "" if it finds
// none. It reports whether that is the stub's.
func (p *Problem) constant(ctx context.Context, f *function, cases caseList) (answer string, stubs bool, err error) {
	var zero [][]byte
	for _, s := range f.results {
		zero = append(zero, wire.Encode(reflect.Zero(s.value)))
	}
	for i, guess := range [][][]byte{zero, cases[0].Results, cases[len(cases)/2].Results, cases[len(cases)-1].Results} {
		refuted := slices.ContainsFunc(cases, func(one wire.Case) bool {
			var wrong *miss
			wrong, err = p.weigh(ctx, one, guess)
			return wrong != nil || err != nil
		})
		if err != nil {
			return "", false, err
		}
		if !refuted {
			return clip(literals(f.results, guess), longAnswer), i == 0, nil
		}
	}
	return "", false, nil
}

var anyOrder = lazy.Regexp(`(?i)\bany\s+order`)

// Doubts returns what may be a mistake in a sound problem, or may be meant.
func (p *Problem) Doubts() (doubts []error) {
	for _, f := range p.functions {
		listed := slices.ContainsFunc(f.results, func(s operand) bool { return holds(s.value, reflect.Slice) })
		if listed && f.anyOrder == 0 && f.validator == nil && anyOrder().MatchString(f.decl.Doc.Text()+p.Text()) {
			doubts = append(doubts, p.faultAt(f.decl.Pos(), "the text speaks of any order, but %s must keep the solution's; if it need not, add //kata:unordered", f.name))
		}
		if !strings.Contains(p.Text(), f.name) {
			doubts = append(doubts, p.Fault("README.md", 0, "it never names %s; say there what the learner has to write", f.name))
		}
		if p.hides(f) {
			doubts = append(doubts, p.faultAt(f.validator.Pos(), "%s uses the solution's code, so the visible test has no case of %s; to have some, let it do without", f.validator.Name, f.name))
		}
	}
	return doubts
}
