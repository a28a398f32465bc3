package judge

import (
	"cmp"
	"errors"
	"slices"

	"eightqueens/tools/remote"
)

// Unwritten begins the advice on a function that is still as in the stub.
const Unwritten = "You have not written "

// diagnose looks for the cause of t's failure. Where two mistakes fit, it names
// neither: a wrong name is worse than none.
func (r *run) diagnose(check Check, t *T) failure {
	f := *t.failure
	if r.stalled {
		return f
	}
	if name := t.last.target.origin; slices.Contains(r.program.Unwritten, name) {
		f.advice = Unwritten + name + " yet."
		return f
	}
	if r.dependsOnEarlierCalls(t) {
		f.mistake = "stale-state"
		f.advice = "On its own, this call gives another answer. So a package variable still holds something from an earlier call. Make it a local variable, or reset it when each call begins."
		return f
	}
	if f.certain {
		return f
	}
	if fitting := r.fitting(check, f.mistake == ""); len(fitting) == 1 {
		f.mistake, f.advice = cmp.Or(fitting[0].Mistake, f.mistake), fitting[0].Advice
	}
	return f
}

// fitting returns the first rule that fits for each mistake. A rule with no Fits
// has only the check's assertion for evidence, so it never explains a crash.
func (r *run) fitting(check Check, asserted bool) []Rule {
	var fitting, fallback []Rule
	shared := newT(r, check.Name, true)
	defer shared.hangUp()
	for _, rule := range check.Rules {
		named := func(other Rule) bool { return other.Mistake == rule.Mistake && rule.Mistake != "" }
		if rule.Fits == nil {
			fallback = append(fallback, rule)
		} else if !slices.ContainsFunc(fitting, named) && shared.fits(rule) {
			fitting = append(fitting, rule)
		}
	}
	if fitting == nil && asserted {
		return fallback
	}
	return fitting
}

func (t *T) fits(rule Rule) (fits bool) {
	t.Budget, t.Gate, t.Scribble = 0, 0, false
	return t.Returns(func() { fits = rule.Fits(t) }) && fits
}

// dependsOnEarlierCalls repeats t's latest call on its own. That also gives t
// the prints of just that call.
func (r *run) dependsOnEarlierCalls(t *T) bool {
	if !t.last.standalone || !t.last.sent || t.prints == "" && !r.program.Stateful {
		return false
	}
	alone := func() uint64 {
		again := r.try("", true, func(again *T) {
			again.last = call{request: t.last.request}
			err := again.send(noCallbacks)
			if _, fault := errors.AsType[*remote.Fault](err); !fault {
				again.must(err)
			}
		})
		t.prints = again.prints
		return again.last.answer
	}
	// Several runs must agree, or the difference may be chance.
	answer := alone()
	return r.program.Stateful && answer != t.last.answer && answer == alone() && answer == alone() && answer == alone()
}
