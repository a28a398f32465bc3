package mend

import (
	"cmp"
	"go/ast"
	"iter"
	"slices"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/judge"
)

// How much is tried. Effort is counted as [judge.Filter] counts it.
const (
	likely      = 2 // the highest cost of an edit in the first round
	firstRound  = 1_200
	lastRound   = 3_000
	maxSeparate = 4
	maxPassing  = 6 // edits that are gathered, to choose from

	singleEffort = 80_000_000
	roundEffort  = 180_000_000 // for all that one program is asked
	gatherEffort = 25_000_000  // after the first edit that passes
	pairEffort   = 10_000_000
)

// A round tries the edits of one combined program.
type round struct {
	*search
	*combiner
	program *build.Program
	filter  *judge.Filter
	limit   int // of the filter's effort
	base    judge.Outcome
	slow    []attempt
	passing []attempt
}

// An attempt is some edits, and how they fared.
type attempt struct {
	variants []variant
	judge.Outcome
}

// tryEdits searches on from a draft that compiles, but for what it does not use.
func (s *search) tryEdits(ed *editor) {
	if ed.waits() {
		s.limit = "kata does not look for a small change in code that waits for the clock."
		return
	}
	ed.proposed = nil
	beside := ed.beside(s.Failure().Func)
	edits := slices.DeleteFunc(ed.propose(), func(e edit) bool {
		return ed.inStub(e, s.unwritten) || e.cost > likely && slices.ContainsFunc(beside, e.liesIn) || len(ed.places) > 0 && !ed.with(e).small()
	})
	if len(edits) == 0 {
		return
	}
	s.tryCauses(ed, edits)
	cheap := first(firstRound, slices.DeleteFunc(slices.Clone(edits), func(e edit) bool { return e.cost > likely }))
	c := newCombiner(ed)
	triedUpTo := 0 // in cost
	if r := s.newRound(c, cheap); r != nil {
		triedUpTo = likely - btoi(len(cheap) == firstRound)
		r.singles(r.variants)
		r.close()
		s.trySeparately(ed, c.separate)
	}
	if s.Depth == Likeliest {
		return
	}
	r := s.newRound(c, first(lastRound, edits))
	if r == nil {
		return
	}
	defer r.close()
	r.singles(slices.DeleteFunc(slices.Clone(r.variants), func(v variant) bool { return v.cost <= triedUpTo }))
	s.trySeparately(ed, c.separate)
	if len(ed.places) == 0 && s.Depth == Climb && !s.over() {
		alike := r.alike()
		r.singles(alike)
		r.climb(slices.Concat(r.variants, alike))
	}
}

// waits reports whether the code may wait for the clock, which no count of steps can bound.
func (ed *editor) waits() bool {
	return slices.ContainsFunc(source.All[*ast.SelectorExpr](ed.Roots()...), func(x *ast.SelectorExpr) bool {
		return slices.Contains([]string{"time.Sleep", "time.After", "time.NewTimer", "time.Tick", "time.NewTicker"}, ed.textOf(x))
	})
}

// inStub reports whether an edit lies in one of the functions that are not written yet.
func (ed *editor) inStub(e edit, unwritten []string) bool {
	return unwritten != nil && slices.ContainsFunc(source.All[*ast.FuncDecl](ed.Roots()...), func(decl *ast.FuncDecl) bool {
		return source.SpanOf(decl).Holds(e.patches[0].Span) && slices.Contains(unwritten, source.FuncName(decl))
	})
}

// beside returns the functions that play no part in the one that fails. A method has none, as
// any function may have made its receiver.
func (ed *editor) beside(failing string) []*source.Func {
	reached := ed.Reachable(failing)
	if reached == nil || reached[0].Recv != nil {
		return nil
	}
	return slices.DeleteFunc(ed.Funcs(), func(f *source.Func) bool {
		return f.Object.Name() == "init" || source.Holder(reached, f.Body) != nil
	})
}

func (e edit) liesIn(f *source.Func) bool { return source.SpanOf(f.Body).Contains(e.patches[0].From) }

// tryCauses tries first what makes a lost write last. Another edit could only make up for that.
func (s *search) tryCauses(ed *editor, edits []edit) {
	for _, e := range edits {
		if e.note.kind != LostWrite || s.builds >= maxSeparate {
			continue
		}
		d := ed.with(e)
		s.finish(d)
		if !s.over() && s.partial == nil && len(ed.places) == 0 && s.getsFurther(d) {
			s.partial = &offer{d, Past}
		}
	}
}

// getsFurther reports whether a draft builds, and gets past the call that the learner's code fails.
func (s *search) getsFurther(d draft) bool {
	if s.Program.Refusal != nil {
		return false
	}
	program := s.build(d.files(), build.Counted)
	if program == nil {
		return false
	}
	defer program.Close()
	before, err := s.Suite.Reach(s.ctx, s.Program, s.Seed)
	after, errAfter := s.Suite.Reach(s.ctx, program, s.Seed)
	s.err = cmp.Or(err, errAfter)
	return after > before
}

// newRound returns nil if there is nothing to try.
func (s *search) newRound(c *combiner, edits []edit) *round {
	s.rounds++
	if s.over() || s.rounds > maxRounds {
		return nil
	}
	files, ok := c.combine(edits)
	if !ok {
		if len(c.places) == 0 { // any other draft is kata's guess, and not the learner's code
			s.limit = "kata could not try small changes on this code."
		}
		return nil
	}
	program := s.build(files, build.Variants)
	if program == nil {
		return nil
	}
	r := &round{search: s, combiner: c, program: program}
	r.filter, r.base, s.err = s.Suite.Filter(s.ctx, program, s.Seed)
	if r.base.Passed { // what is wrong does not show here
		r.close()
		return nil
	}
	return r
}

func (r *round) close() {
	r.filter.Close()
	r.program.Close()
}

// trySeparately builds, each by itself, the edits that could not be combined.
func (s *search) trySeparately(ed *editor, edits []edit) {
	for _, e := range first(8*maxSeparate, edits) {
		if s.builds < maxSeparate && !s.over() {
			s.finish(ed.with(e))
		}
	}
}

// allow lets the filter spend so much more.
func (r *round) allow(effort int) { r.limit = min(r.filter.Effort+effort, roundEffort) }

func (r *round) spent() bool { return r.over() || r.filter.Effort > r.limit || r.builds >= maxBuilds }

func choicesOf(variants []variant) (choices [][2]int) {
	for _, v := range variants {
		choices = append(choices, v.choices()...)
	}
	return choices
}

func choicesOfEach(sets [][]variant) (choices []judge.Choices) {
	for _, variants := range sets {
		choices = append(choices, choicesOf(variants))
	}
	return choices
}

// draftOf returns the draft with the edits of some variants made.
func (r *round) draftOf(variants []variant) draft {
	var edits []edit
	for _, v := range variants {
		edits = append(edits, v.edit)
	}
	return r.with(edits...)
}

func (r *round) try(patience int, variants ...variant) attempt {
	a := attempt{variants: variants}
	if !r.spent() {
		a.Outcome, r.err = r.filter.Try(choicesOf(variants), patience)
		r.note(a)
	}
	return a
}

// tryEach tries some sets of edits in turn, until the effort is spent.
func (r *round) tryEach(sets [][]variant) iter.Seq[attempt] {
	return func(yield func(attempt) bool) {
		if r.spent() {
			return
		}
		rest := sets
		for outcome, err := range r.filter.TryEach(choicesOfEach(sets)) {
			r.err = err
			if !yield(attempt{rest[0], outcome}) || r.spent() {
				return
			}
			rest = rest[1:]
		}
	}
}

// note keeps an attempt that passes, or that may pass with more patience.
func (r *round) note(a attempt) {
	if a.Slow {
		r.slow = append(r.slow, a)
	}
	if a.Passed && !r.isTrick(a.variants) {
		r.passing = append(r.passing, a)
		r.limit = min(r.limit, r.filter.Effort+gatherEffort)
	}
}

// added returns a set of edits for each variant: some others, and that.
func added(others, variants []variant) (sets [][]variant) {
	for _, v := range variants {
		sets = append(sets, append(slices.Clip(others), v))
	}
	return sets
}

// singles tries each variant, gathers some that pass, and makes the best of them the mend.
func (r *round) singles(variants []variant) {
	r.allow(singleEffort)
	for a := range r.tryEach(added(nil, variants)) {
		r.note(a)
		if r.hasGathered(a.variants[0].cost) {
			r.choose()
			r.allow(singleEffort / 4)
		}
	}
	r.choose()
	r.allow(singleEffort / 8)
	r.retry()
	r.choose()
}

// hasGathered reports whether enough edits have passed, now that those of some cost are being tried.
func (r *round) hasGathered(cost int) bool {
	return r.passing != nil && (len(r.passing) == maxPassing || cost > r.passing[0].variants[0].cost+1 || r.spent())
}

// retry gives more steps to the attempts that ran out of them.
func (r *round) retry() {
	for _, patience := range []int{30, 1000} {
		slow := r.slow
		r.slow = nil
		slices.SortStableFunc(slow, func(a, b attempt) int { return b.Reach - a.Reach })
		for _, a := range slow {
			if a.Reach >= r.base.Reach {
				r.try(patience, a.variants...)
			}
		}
	}
	r.slow = nil
}
