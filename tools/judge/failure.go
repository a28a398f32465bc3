package judge

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/source"
)

// A Failure is what went wrong in a check. It is worded last, by its String.
type Failure struct {
	Mistake string // its id, if one is certain
	Func    string // the learner's function that was called last
	Call    string // that call as a learner would write it, unless What stands alone
	What    string // worded to follow the call: "returned 3, want 2."
	Advice  string

	At        source.Position // the learner's line that it is about, if one is known
	Loop      bool            // that line is a loop which was still turning
	Fault     *remote.Fault   // if the call did not return
	Request   *wire.Call      // the call, if it can be made again in another process
	Unwritten bool            // Func is still as in the stub

	certain bool // no rule can know better
}

// String returns what the learner reads.
func (f Failure) String() string {
	text := strings.TrimSpace(f.Call + " " + f.What)
	if f.Advice != "" {
		text += "\n\n" + f.Advice
	}
	return text
}

// advised returns f with another explanation.
func (f Failure) advised(mistake, advice string) Failure {
	f.Mistake = cmp.Or(mistake, f.Mistake)
	f.Advice = advice
	f.Loop = false
	return f
}

// diagnose looks for the cause of t's failure. Where two mistakes fit, it names
// neither: a wrong name is worse than none.
func (r *run) diagnose(check Check, t *T) Failure {
	f := *t.failure
	f.Func = t.last.target.origin
	f.At = cmp.Or(f.At, t.at)
	if t.last.standalone {
		f.Request = new(t.last.request)
	}
	switch {
	case r.stalled:
		return f
	case slices.Contains(r.program.Unwritten, f.Func):
		f.Unwritten = true
		return f.advised("", "You have not written "+f.Func+" yet.")
	case r.dependsOnEarlierCalls(t):
		return f.advised("stale-state", "On its own, this call gives another answer. So a package variable still holds something from an earlier call. "+
			"Make it a local variable, or reset it when each call begins.")
	case f.certain:
		return f
	}
	if fitting := r.fitting(check, f.Mistake == ""); len(fitting) == 1 {
		return f.advised(fitting[0].Mistake, fitting[0].Advice)
	}
	return f
}

// fitting returns the first rule that fits for each mistake. A rule with no Fits
// has only the check's assertion for evidence, so it never explains a crash.
func (r *run) fitting(check Check, asserted bool) []Rule {
	var fitting, fallback []Rule
	shared := newT(r, check.Name, true)
	defer shared.endProcess()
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
	t.Budget = 0
	t.Gate = 0
	t.Scribble = false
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

// OfMethod reports whether a mistake is one of getting answers in a way that the exercise forbids.
func OfMethod(mistake string) bool {
	return slices.Contains([]string{"uses-recursion", "no-recursion", "no-pruning", "does-not-stop", "wrapper", "forbidden"}, mistake)
}
