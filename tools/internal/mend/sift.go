package mend

import (
	"cmp"
	"go/ast"
	"slices"

	"eightqueens/tools/build"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/judge"
)

// How much is tried. Effort is counted as [judge.Sieve] counts it.
const (
	likely     = 2 // the highest cost of an edit in the first weave
	firstWeave = 1_200
	lastWeave  = 3_000
	maxLoose   = 6
	leads      = 6 // single edits that get further, and are tried with every other

	singleEffort = 150_000_000
	pairEffort   = 60_000_000
)

// A sifting tries the edits of one woven program.
type sifting struct {
	*search
	*loom
	sieve *judge.Sieve
	limit int // of the sieve's effort
	base  judge.Outcome
	slow  []attempt
}

// An attempt is some edits, and how they fared.
type attempt struct {
	threads []thread
	judge.Outcome
}

// sift searches on from a draft that compiles, but for what it does not use.
func (s *search) sift(ed *editor) {
	edits := slices.DeleteFunc(ed.propose(), func(e edit) bool { return len(ed.spots) > 0 && !ed.with(e).small() })
	if len(edits) == 0 || ed.waits() {
		return
	}
	cheap := first(firstWeave, slices.DeleteFunc(slices.Clone(edits), func(e edit) bool { return e.cost > likely }))
	l := newLoom(ed)
	var tried []attempt
	if f := s.weave(l, cheap); f != nil {
		tried = f.singles(nil)
		f.sieve.Close()
		s.tryLoose(ed, l.loose)
	}
	if f := s.weave(l, first(lastWeave, edits)); f != nil {
		defer f.sieve.Close()
		tried = f.singles(tried)
		s.tryLoose(ed, l.loose)
		if len(ed.spots) == 0 {
			f.pairs(tried)
		}
	}
}

// waits reports whether the code may wait for the clock, which no count of steps can bound.
func (ed *editor) waits() bool {
	return slices.ContainsFunc(all[*ast.SelectorExpr](ed.roots()...), func(x *ast.SelectorExpr) bool {
		return slices.Contains([]string{"time.Sleep", "time.After", "time.NewTimer", "time.Tick", "time.NewTicker"}, ed.source(x))
	})
}

// weave returns nil if there is nothing to sift.
func (s *search) weave(l *loom, edits []edit) *sifting {
	if s.looms++; s.over() || s.looms > maxLooms {
		return nil
	}
	files, ok := l.weave(edits)
	if !ok {
		return nil
	}
	program := s.build(func(dir string) (*build.Program, error) { return s.Toolchain.Woven(s.ctx, dir, s.Lesson, files) })
	if program == nil {
		return nil
	}
	f := &sifting{search: s, loom: l, limit: singleEffort}
	if f.sieve, f.base, s.err = s.Suite.Sieve(s.ctx, program, s.Seed); f.base.Passed { // what is wrong does not show here
		f.sieve.Close()
		return nil
	}
	return f
}

// tryLoose builds, each by itself, the edits that could not be woven.
func (s *search) tryLoose(ed *editor, edits []edit) {
	for _, e := range first(8*maxLoose, edits) {
		if s.builds < maxLoose {
			s.finish(ed.with(e))
		}
	}
}

func (f *sifting) spent() bool { return f.over() || f.sieve.Effort > f.limit || f.builds >= maxBuilds }

func (f *sifting) try(patience int, threads ...thread) attempt {
	var choices [][2]int
	var edits []edit
	for _, t := range threads {
		choices, edits = append(choices, t.choices()...), append(edits, t.edit)
	}
	a := attempt{threads: threads}
	if f.spent() {
		return a
	}
	if a.Outcome, f.err = f.sieve.Try(choices, patience); a.Passed {
		f.finish(f.with(edits...))
	} else if a.Slow {
		f.slow = append(f.slow, a)
	}
	return a
}

// retry gives more steps to the attempts that ran out of them.
func (f *sifting) retry() {
	for _, patience := range []int{30, 1000} {
		slow := f.slow
		f.slow = nil
		slices.SortStableFunc(slow, func(a, b attempt) int { return b.Reach - a.Reach })
		for _, a := range slow {
			if a.Reach >= f.base.Reach {
				f.try(patience, a.threads...)
			}
		}
	}
}

// singles tries each edit that is not among those of an earlier weave, and returns
// how they all fared.
func (f *sifting) singles(earlier []attempt) (tried []attempt) {
	known := map[patch]judge.Outcome{}
	key := func(t thread) patch { return t.patches[len(t.patches)-1] }
	for _, a := range earlier {
		known[key(a.threads[0])] = a.Outcome
	}
	for _, t := range f.threads {
		if outcome, ok := known[key(t)]; ok && t.cost <= likely {
			tried = append(tried, attempt{[]thread{t}, outcome})
		} else {
			tried = append(tried, f.try(1, t))
		}
	}
	f.limit = min(f.limit, f.sieve.Effort+singleEffort/5)
	f.retry()
	return tried
}

// pairs tries two edits together: the same change in two places, each edit with one
// that got further than the learner's code, and then the likeliest with each other.
func (f *sifting) pairs(tried []attempt) {
	f.limit = f.sieve.Effort + pairEffort
	both := func(a, b thread) {
		if !a.crosses(b) {
			f.try(1, a, b)
		}
	}
	f.twins(both)
	slices.SortStableFunc(tried, func(a, b attempt) int { return cmp.Compare(b.Reach, a.Reach) })
	tried = slices.DeleteFunc(tried, func(a attempt) bool { return a.Reach <= f.base.Reach || a.Passed })
	for cost := 1; cost <= 4; cost++ {
		for _, lead := range first(leads/cost+1, tried) {
			for _, t := range f.threads {
				if t.cost == cost {
					both(lead.threads[0], t)
				}
			}
		}
	}
	for i, a := range f.threads {
		for _, b := range f.threads[:i] {
			if a.cost > likely || f.spent() {
				return
			}
			both(b, a)
		}
	}
}

var (
	names     = lazy.Regexp(`[\pL_][\pL\pN_.]*`)
	operators = lazy.Regexp(` ?(?:[-+]|<<|>>) ?`) // those that come in mirrored pairs
)

// twins tries the edits that do the same thing to text of the same shape.
func (f *sifting) twins(both func(a, b thread)) {
	text := func(t thread) string { return f.text[t.slots[0].from:t.slots[0].to] }
	line := func(t thread) int { return f.Fset.Position(t.patches[0].from).Line }
	kin := map[string][]thread{}
	var keys []string
	for _, t := range f.threads {
		key := t.how + " in " + operators().ReplaceAllString(names().ReplaceAllString(text(t), "x"), "+")
		if t.how == "" {
			continue
		}
		if kin[key] = append(kin[key], t); len(kin[key]) == 2 {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		for i, a := range kin[key] {
			same := slices.DeleteFunc(slices.Clone(kin[key]), func(b thread) bool { return text(b) != text(a) })
			for _, b := range kin[key][i+1:] {
				if apart := line(b) - line(a); apart <= 1 || text(a) == text(b) && len(same) <= maxPlaces {
					both(a, b)
				}
			}
			if len(same) > 2 && len(same) <= maxPlaces && same[0].slots[0] == a.slots[0] && a.patches[0].from < a.patches[0].to {
				f.try(1, everywhere(same))
			}
		}
	}
}

// everywhere joins edits that do the same thing into one.
func everywhere(threads []thread) thread {
	all := thread{edit: edit{note: threads[0].note, everywhere: true}}
	for _, t := range threads {
		all.patches, all.slots, all.texts = append(all.patches, t.patches...), append(all.slots, t.slots...), append(all.texts, t.texts...)
	}
	return all
}
