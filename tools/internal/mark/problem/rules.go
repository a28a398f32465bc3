package problem

import (
	"cmp"
	"fmt"
	"go/token"
	"maps"
	"math"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// A rule is about how a function gets its answers. It is held to on the evidence of
// traced calls, and where that is unclear, the work passes.
type rule struct {
	check   string
	binds   func(*function) bool
	require func(*Problem, *judge.T, *function)

	// positive says that the work has to show something. Work with wrong answers may
	// not get so far, and is not blamed for that.
	positive bool
}

func directed(word string) func(*function) bool {
	return func(f *function) bool { return f.has(word) }
}

var rules = []rule{
	{"nothing forbidden", directed("forbid"), (*Problem).requireNothingForbidden, false},
	{"no recursion", directed("iterative"), (*Problem).requireNoRecursion, false},
	{"recursion", directed("recursive"), (*Problem).requireRecursion, true},
	{"stopping early", func(f *function) bool { return f.stops }, (*Problem).requireStop, true},
}

// ruleChecks returns a check for each rule that binds some function. To keep a rule earns
// nothing without the answers to the first check.
func (p *Problem) ruleChecks() (checks []judge.Check) {
	for _, r := range rules {
		if !slices.ContainsFunc(p.functions, r.binds) {
			continue
		}
		test := func(t *judge.T) {
			for _, f := range p.functions {
				if r.binds(f) {
					p.hold(t, f, r)
				}
			}
		}
		checks = append(checks, judge.Check{Name: r.check, Points: 1, Needs: []string{p.checks[0].name}, Early: !r.positive, Test: test})
	}
	return checks
}

// hold holds f to a rule.
func (p *Problem) hold(t *judge.T, f *function, r rule) {
	if r.positive && slices.Contains(t.Program().Unwritten, f.name) {
		t.Forbid(f.name, "", source.Position{}, judge.Rule{}) // the judge says that it is not written
	}
	r.require(p, t, f)
}

// probes returns a few cases of f on which its method shows, the largest first. Plain
// backtracking can finish them, unless there are no such cases.
func (p *Problem) probes(lists []caseList, f *function) (probes caseList) {
	var plain caseList
	for i, c := range p.checks {
		if c.demand == "" {
			plain = append(plain, lists[i].of(f)...)
		}
	}
	if plain == nil {
		plain = slices.Concat(lists...).of(f)
	}
	if plain == nil {
		return nil
	}
	for _, steps := range []float64{oracleBudget, 3000, 300} {
		distance := func(c wire.Case) float64 { return math.Abs(math.Log(float64(c.Steps+1) / steps)) }
		nearest := slices.MinFunc(plain, func(a, b wire.Case) int { return cmp.Compare(distance(a), distance(b)) })
		if len(probes) == 0 || probes[len(probes)-1].Steps != nearest.Steps {
			probes = append(probes, nearest)
		}
	}
	return probes
}

// The steps of a probe that are traced, and that it may take.
const (
	tracedSteps = 8_000
	probeSteps  = 2_000_000
)

// anyTrace reports whether some stretch of f's steps is wanted. Of a long call it takes
// the start, the middle and the end, since the start may be all preparation.
func (p *Problem) anyTrace(t *judge.T, f *function, wanted func([]judge.Event) bool) (found bool) {
	for _, c := range p.probes(p.listsOf(t), f) {
		whole, ok := t.Peek(f.asCase(c), probeSteps, tracedSteps)
		if !ok {
			continue
		}
		if wanted(whole.Trace) {
			return true
		}
		for _, from := range []int{whole.Steps / 2, whole.Steps - wire.LastSteps} {
			if from+wire.LastSteps <= tracedSteps { // that stretch has been seen
				continue
			}
			if later, _ := t.Peek(f.asCase(c), from, 0); wanted(later.Last) {
				return true
			}
		}
	}
	return false
}

func (p *Problem) requireNoRecursion(t *judge.T, f *function) {
	p.anyTrace(t, f, func(trace []judge.Event) bool {
		isGiven := func(e judge.Event) bool {
			site, own := t.Program().Site(e.Site)
			return !own && site.File == course.GivenFile
		}
		site, own, found := t.Recursion(slices.DeleteFunc(trace, isGiven))
		if !found {
			return false
		}
		where := "in the lesson that you import"
		var at source.Position
		if own {
			at = source.Position{File: site.File, Line: site.Line}
			where = at.String()
		}
		t.Forbid(f.name, fmt.Sprintf("%s uses recursion: `%s` calls itself (%s).", f.name, site.Func, where), at, judge.Rule{
			Mistake: "uses-recursion",
			Advice:  "The task asks for none. A loop can do the same work, with a slice that holds what each waiting call would remember.",
		})
		return true
	})
}

func (p *Problem) requireRecursion(t *judge.T, f *function) {
	const (
		telling = 200 // steps; a few calls for show are a large share of fewer
		plenty  = 100 // steps in a recursion, however many there are beside it
	)
	var long, short []bool
	p.anyTrace(t, f, func(trace []judge.Event) bool {
		recurses := recursiveSteps(t, trace) > min(len(trace)/10, plenty)
		if len(trace) < telling {
			short = append(short, recurses)
			return false
		}
		long = append(long, recurses)
		return recurses
	})
	if long == nil {
		long = short
	}
	if long != nil && !slices.Contains(long, true) {
		t.Forbid(f.name, f.name+" does its work without recursion.", source.Position{}, judge.Rule{
			Mistake: "no-recursion",
			Advice:  "The task asks for a function of yours that calls itself, once for each smaller piece of the work.",
		})
	}
}

// recursiveSteps counts those that lie in or below a call which a function of the
// learner's has made of itself.
func recursiveSteps(t *judge.T, trace []judge.Event) (inside int) {
	floor := math.MaxInt // the depth of that call
	for _, e := range trace {
		if e.Depth < floor {
			floor = math.MaxInt
		}
		if _, own := t.Program().Site(e.Site); own && e.Nest > 1 {
			floor = min(floor, e.Depth)
		}
		if e.Depth >= floor {
			inside++
		}
	}
	return inside
}

// searchSteps is the fewest steps in which the solution's search stands out from a formula.
const searchSteps = 100_000

// requireSearch ends the test if f has the answer to the largest case with next to no work.
// A search may prune or remember far better than the solution does, so any recursion that
// branches counts as one, and so does the square root of the solution's steps.
func (p *Problem) requireSearch(t *judge.T, f *function) {
	probes := p.probes(p.listsOf(t), f)
	if probes[0].Steps < searchSteps {
		return
	}
	const plenty = 2_000
	least := min(int(math.Sqrt(float64(probes[0].Steps))), plenty)
	steps := 0
	for _, c := range probes {
		reply, ok := t.Peek(f.asCase(c), least, least)
		if !ok || reply.Steps >= least || branches(t, reply.Trace) {
			return
		}
		wrong, err := p.weigh(t.Context(), c, reply.Values)
		t.Must(err)
		if wrong != nil { // a search may have ended too soon
			return
		}
		steps = max(steps, reply.Steps)
	}
	t.Forbid(f.name, fmt.Sprintf("%s is right, but took only %s on a large case: too few for a search.", f.name, words.Count(steps, "step")), source.Position{}, judge.Rule{
		Mistake: "hard-coded",
		Advice:  "The answers come from a table or a formula. The task is the search that finds them.",
	})
}

// branches reports whether a function calls itself, comes back, and calls itself again.
func branches(t *judge.T, trace []judge.Event) bool {
	latest := map[int]int{} // how deep each function was in itself
	for _, e := range trace {
		if site, _ := t.Program().Site(e.Site); site.Kind == judge.Func {
			if e.Nest > 1 && e.Nest <= latest[e.Site] {
				return true
			}
			latest[e.Site] = e.Nest
		}
	}
	return false
}

// requireStop tells f to stop at its first answer, and then at its second.
func (p *Problem) requireStop(t *judge.T, f *function) {
	fail := func(what, advice string) {
		t.Forbid(f.name, f.name+" "+what, source.Position{}, judge.Rule{Mistake: "does-not-stop", Advice: advice})
	}
	var eager []bool
	for _, c := range p.probes(p.listsOf(t), f) {
		call := f.asCase(c)
		whole, _ := t.Peek(call, probeSteps, 0)
		answers := f.answers(c)
		for call.Stop = 1; call.Stop <= 2; call.Stop++ {
			part, ok := t.Peek(call, probeSteps, 0)
			if part.Late {
				fail("handed over another answer after it got back false.",
					"False means that the caller wants no more. Every call of the search that is still waiting has to return as well, and not only the deepest.")
			}
			// To hand over a finished list costs a few steps for each answer, and only those are saved.
			if ok && call.Stop == 1 && answers >= 20 && whole.Kind == wire.Done {
				eager = append(eager, part.Steps > whole.Steps/2 && part.Steps >= whole.Steps-4*answers)
			}
		}
	}
	if eager != nil && !slices.Contains(eager, false) {
		fail("does nearly all of its work even if the caller wants only the first answer.",
			"Either it finds all the answers before it hands over any, or it searches on after it has got back false.")
	}
}

// answers returns how many the solution hands over in a case.
func (f *function) answers(c wire.Case) int {
	i := len(f.inPlace)
	return f.results[i].decode(c.Results[i]).Len()
}

func (p *Problem) requireNothingForbidden(t *judge.T, f *function) {
	uses := t.Program().Uses
	for _, use := range slices.Backward(slices.Sorted(maps.Keys(uses))) { // a call says more than its import
		for _, d := range f.directives {
			if d.Word == "forbid" && slices.ContainsFunc(d.List(), func(name string) bool { return covers(name, use) }) {
				t.Forbid(f.name, fmt.Sprintf("Your code uses `%s` (%s).", use, uses[use]), uses[use], judge.Rule{
					Mistake: "forbidden",
					Advice:  "The task asks you to do without " + strings.Join(d.List(), " and ") + ".",
				})
			}
		}
	}
}

// covers reports whether a forbidden name, such as big, math/big or slices.Sort*, covers a
// key of [build.Program.Uses].
func covers(name, use string) bool {
	pkg, member, _ := strings.Cut(name, ".")
	path, used, _ := strings.Cut(use, ".")
	if pkg != path && pkg != source.PackageName(path) {
		return false
	}
	prefix, open := strings.CutSuffix(member, "*")
	return member == "" || used == member || open && used != "" && strings.HasPrefix(used, prefix)
}

// unforbiddable says what to write instead, if one of the names covers nothing.
func unforbiddable(names []string) (remedy string) {
	if len(names) == 0 {
		return "name the packages or functions, as in //kata:forbid sort slices.Sort"
	}
	paths := slices.Clone(build.Allowed)
	for _, l := range course.Lessons() {
		paths = append(paths, l.ImportPath())
	}
	for _, name := range names {
		if !slices.ContainsFunc(paths, func(path string) bool { return coversSome(name, path) }) {
			return name + " is no package or function that a learner could use; write names like sort, slices.Sort or slices.Sort*"
		}
	}
	return ""
}

// coversSome reports whether a forbidden name covers anything that a package exports.
func coversSome(name, path string) bool {
	if pkg, _, _ := strings.Cut(name, "."); !covers(pkg, path) {
		return false
	}
	pkg, err := course.Importer().Import(path)
	return err == nil && slices.ContainsFunc(pkg.Scope().Names(), func(member string) bool {
		return token.IsExported(member) && covers(name, path+"."+member)
	})
}

// isRuled reports whether there is a rule on how f gets its answers.
func (f *function) isRuled() bool {
	return f.has("searches") || slices.ContainsFunc(rules, func(r rule) bool { return r.binds(f) })
}
