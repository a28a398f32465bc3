package mend

import (
	"cmp"
	"go/ast"
	"slices"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/judge"
)

// How much is tried. Effort is counted as [judge.Filter] counts it.
const (
	likely      = 2 // the highest cost of an edit in the first round
	firstRound  = 1_200
	lastRound   = 3_000
	maxSeparate = 6
	leads       = 6 // single edits that get further, and are tried with every other

	singleEffort = 150_000_000
	pairEffort   = 60_000_000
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
}

// An attempt is some edits, and how they fared.
type attempt struct {
	variants []variant
	judge.Outcome
}

// tryEdits searches on from a draft that compiles, but for what it does not use.
func (s *search) tryEdits(ed *editor) {
	edits := slices.DeleteFunc(ed.propose(), func(e edit) bool { return len(ed.places) > 0 && !ed.with(e).small() })
	if len(edits) == 0 || ed.waits() {
		return
	}
	cheap := first(firstRound, slices.DeleteFunc(slices.Clone(edits), func(e edit) bool { return e.cost > likely }))
	c := newCombiner(ed)
	var tried []attempt
	if r := s.newRound(c, cheap); r != nil {
		tried = r.singles(nil)
		r.close()
		s.trySeparately(ed, c.separate)
	}
	if r := s.newRound(c, first(lastRound, edits)); r != nil {
		defer r.close()
		tried = r.singles(tried)
		s.trySeparately(ed, c.separate)
		if len(ed.places) == 0 {
			r.pairs(tried)
		}
	}
}

// waits reports whether the code may wait for the clock, which no count of steps can bound.
func (ed *editor) waits() bool {
	return slices.ContainsFunc(source.All[*ast.SelectorExpr](ed.Roots()...), func(x *ast.SelectorExpr) bool {
		return slices.Contains([]string{"time.Sleep", "time.After", "time.NewTimer", "time.Tick", "time.NewTicker"}, ed.textOf(x))
	})
}

// newRound returns nil if there is nothing to try.
func (s *search) newRound(c *combiner, edits []edit) *round {
	s.rounds++
	if s.over() || s.rounds > maxRounds {
		return nil
	}
	files, ok := c.combine(edits)
	if !ok {
		return nil
	}
	program := s.build(files, build.Variants)
	if program == nil {
		return nil
	}
	r := &round{search: s, combiner: c, program: program, limit: singleEffort}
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
		if s.builds < maxSeparate {
			s.finish(ed.with(e))
		}
	}
}

func (r *round) spent() bool { return r.over() || r.filter.Effort > r.limit || r.builds >= maxBuilds }

func (r *round) try(patience int, variants ...variant) attempt {
	var choices [][2]int
	var edits []edit
	for _, v := range variants {
		choices = append(choices, v.choices()...)
		edits = append(edits, v.edit)
	}
	a := attempt{variants: variants}
	if r.spent() {
		return a
	}
	a.Outcome, r.err = r.filter.Try(choices, patience)
	if a.Passed {
		r.finish(r.with(edits...))
	} else if a.Slow {
		r.slow = append(r.slow, a)
	}
	return a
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
}

// singles tries each edit that is not among those of an earlier round, and returns
// how they all fared.
func (r *round) singles(earlier []attempt) (tried []attempt) {
	known := map[source.Patch]judge.Outcome{}
	key := func(v variant) source.Patch { return v.patches[len(v.patches)-1] }
	for _, a := range earlier {
		known[key(a.variants[0])] = a.Outcome
	}
	for _, v := range r.variants {
		if outcome, ok := known[key(v)]; ok && v.cost <= likely {
			tried = append(tried, attempt{[]variant{v}, outcome})
		} else {
			tried = append(tried, r.try(1, v))
		}
	}
	r.limit = min(r.limit, r.filter.Effort+singleEffort/5)
	r.retry()
	return tried
}

// pairs tries two edits together: the same change in two places, each edit with one
// that got further than the learner's code, and then the likeliest with each other.
func (r *round) pairs(tried []attempt) {
	r.limit = r.filter.Effort + pairEffort
	both := func(a, b variant) {
		if !a.overlaps(b) {
			r.try(1, a, b)
		}
	}
	r.alike(both)
	slices.SortStableFunc(tried, func(a, b attempt) int { return cmp.Compare(b.Reach, a.Reach) })
	tried = slices.DeleteFunc(tried, func(a attempt) bool { return a.Reach <= r.base.Reach || a.Passed })
	for cost := 1; cost <= 4; cost++ {
		for _, lead := range first(leads/cost+1, tried) {
			for _, v := range r.variants {
				if v.cost == cost {
					both(lead.variants[0], v)
				}
			}
		}
	}
	for i, a := range r.variants {
		for _, b := range r.variants[:i] {
			if a.cost > likely || r.spent() {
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

// alike tries the edits that do the same thing to text of the same shape.
func (r *round) alike(both func(a, b variant)) {
	text := func(v variant) string { return r.text[v.slots[0].From:v.slots[0].To] }
	line := func(v variant) int { return r.Fset.Position(v.patches[0].From).Line }
	kin := map[string][]variant{}
	var keys []string
	for _, v := range r.variants {
		key := v.how + " in " + operators().ReplaceAllString(names().ReplaceAllString(text(v), "x"), "+")
		if v.how == "" {
			continue
		}
		kin[key] = append(kin[key], v)
		if len(kin[key]) == 2 {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		for i, a := range kin[key] {
			same := slices.DeleteFunc(slices.Clone(kin[key]), func(b variant) bool { return text(b) != text(a) })
			for _, b := range kin[key][i+1:] {
				if apart := line(b) - line(a); apart <= 1 || text(a) == text(b) && len(same) <= maxPlaces {
					both(a, b)
				}
			}
			if len(same) > 2 && len(same) <= maxPlaces && same[0].slots[0] == a.slots[0] && a.patches[0].From < a.patches[0].To {
				r.try(1, everywhere(same))
			}
		}
	}
}

// everywhere joins edits that do the same thing into one.
func everywhere(variants []variant) variant {
	all := variant{edit: edit{note: variants[0].note, everywhere: true}}
	for _, v := range variants {
		all.patches = append(all.patches, v.patches...)
		all.slots = append(all.slots, v.slots...)
		all.texts = append(all.texts, v.texts...)
	}
	return all
}
