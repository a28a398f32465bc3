package search

import (
	"slices"

	"eightqueens/tools/judge"
)

// telling are the sizes on which mistakes show, and that are quick to run.
var telling = []int{4, 5, 6, 7}

// tracedSteps is enough for the whole search of size 6, in all but the slowest code.
const tracedSteps = 60_000

// suspectRules returns a rule for each suspect. See gives the part of a model's
// walk that the learner's function is asked to make.
func (s Solver) suspectRules(see func(*walk) *walk) (rules []judge.Rule) {
	for _, suspect := range suspects {
		rules = append(rules, judge.Rule{Mistake: suspect.mistake, Advice: suspect.advice, Fits: func(t *judge.T) bool {
			answers := map[int]Answer{}
			c := comparison{see, func(n int) Answer {
				if _, asked := answers[n]; !asked {
					answers[n] = s(t, n)
				}
				return answers[n]
			}}
			return slices.ContainsFunc(suspect.models, func(m model) bool {
				return c.agrees(m) && !c.agrees(right) && (c.conclusive(suspect) && c.lasts(m) || s.worksLike(t, func(n int) *walk { return see(m.run(n)) }))
			})
		}})
	}
	return rules
}

// A comparison sets the learner's answers beside those of models.
type comparison struct {
	see    func(*walk) *walk
	answer func(n int) Answer
}

func (c comparison) agrees(m model) bool { return c.agreesOn(m, telling) }

// lasts holds a model with few boards against one more size. Up to size 7 the
// first solution is a staircase, which many faulty searches find.
func (c comparison) lasts(m model) bool {
	return len(m.run(7).boards) > 7 || c.agreesOn(m, []int{8})
}

func (c comparison) agreesOn(m model, sizes []int) bool {
	return every(sizes, func(n int) bool {
		want, got := c.see(m.run(n)).boards, c.answer(n)
		if len(want) > 0 && len(want[0]) < n && got.Boards != nil { // the model leaves out the last row
			got = Listed(got.Boards)
			for i, queens := range got.Boards {
				got.Boards[i] = queens[:min(len(queens), n-1)]
			}
		}
		return got.is(want)
	})
}

// conclusive reports whether the answers alone can convict a suspect. Many
// mistakes give no boards, or hardly any, and some give the same boards.
func (c comparison) conclusive(accused suspect) bool {
	clues := 0
	for _, n := range telling {
		clues += c.answer(n).Count + len(c.answer(n).Boards)
	}
	return clues > 4 && every(suspects, func(other suspect) bool {
		return other.mistake == accused.mistake || !slices.ContainsFunc(other.models, c.agrees)
	})
}

// worksLike reports whether the learner's code places as many queens as a model
// does, and tries as many squares.
func (s Solver) worksLike(t *judge.T, walk func(n int) *walk) bool {
	hits := s.counts(t, judge.Func, judge.Loop, judge.Branch)
	placed := func(n int) int { return walk(n).placed }
	attacked := func(n int) int { return walk(n).tests - placed(n) }
	tried := []func(int) int{
		func(n int) int { return walk(n).tests },
		func(n int) int { return walk(n).tests + n*len(walk(n).boards) }, // with no return from a full board
	}
	if attacked(6) != placed(6) { // otherwise one site would be taken for both
		tried = append(tried, attacked)
	}
	return hits.match(tried...) && hits.match(
		placed,
		func(n int) int { return placed(n) + 1 }, // with the empty board
		func(n int) int { return placed(n) - len(walk(n).boards) }, // without the last row
	)
}

// A tally says how often each site was reached, for a few sizes.
type tally map[int]map[int]int

func (s Solver) counts(t *judge.T, kinds ...judge.SiteKind) tally {
	hits := tally{}
	for _, n := range telling[:3] {
		hits[n] = t.Hits(t.Record(tracedSteps, func() { s(t, n) }), kinds...)
	}
	return hits
}

// match reports whether some site was reached, at every size, as often as one
// of the figures says.
func (hits tally) match(figures ...func(n int) int) bool {
	return slices.ContainsFunc(figures, func(figure func(int) int) bool {
		for site := range hits[4] {
			if every(telling[:3], func(n int) bool { return hits[n][site] == figure(n) }) {
				return true
			}
		}
		return false
	})
}

// empty reports whether the learner's code finds nothing at any size.
func (s Solver) empty(t *judge.T) bool {
	return every(telling, func(n int) bool { return s(t, n).Count == 0 })
}

// wrong reports whether size n gives a wrong answer, or none.
func (s Solver) wrong(t *judge.T, n int) bool {
	right := false
	return !t.Returns(func() { right = s.right(t, n) }) || !right
}
