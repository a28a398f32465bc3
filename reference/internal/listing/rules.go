package listing

import (
	"slices"

	"eightqueens/tools/judge"
)

// Rules returns the rules for mistakes that look the same in every puzzle. Each
// of the probes must have several answers.
func (p Probes) Rules() []judge.Rule {
	noun := p.puzzle.Noun
	return []judge.Rule{
		{Mistake: "hard-coded", Fits: p.constant,
			Advice: "You return the same answers whatever the items are. The lesson is the search that finds them."},
		{Mistake: "lost-result", Fits: func(t *judge.T) bool { return p.GiveNone(t) && p.ReachAll(t) },
			Advice: "Your search reaches every " + noun + ", but none gets back to the caller. A function that appends to its own copy of a slice changes nothing for its caller."},
		{Mistake: "undo", Fits: p.pileUp,
			Advice: "Each " + noun + " still holds the one before it. What you append before you explore, take off again when you come back."},
	}
}

func (p Probes) constant(t *judge.T) bool {
	first := p.puzzle.ask(t, p.cases[0])
	return len(slices.Concat(first...)) > 0 && p.Every(t, func(_ Case, got [][]int) bool {
		return p.puzzle.same(got, first) && t.Last().Steps <= 2
	})
}

func (p Probes) pileUp(t *judge.T) bool {
	return p.Every(t, func(_ Case, got [][]int) bool {
		for i := 1; i < len(got); i++ {
			if before := got[i-1]; len(got[i]) <= len(before) || !slices.Equal(got[i][:len(before)], before) {
				return false
			}
		}
		return len(got) > 1
	})
}

// Aliasing returns the rule for answers that were right when they were kept,
// and were overwritten later. The probes need both short answers and long ones.
//
// The evidence is that the number and lengths of the answers are right, and
// either two are the same memory, or only long ones are spoilt: a slice that
// append grows has no spare room to share until its fourth item.
func (p Probes) Aliasing() judge.Rule {
	lengths := func(answers [][]int) (list []int) {
		for _, answer := range answers {
			list = append(list, len(answer))
		}
		slices.Sort(list)
		return list
	}
	return judge.Rule{
		Mistake: "aliasing",
		Advice: "You find every " + p.puzzle.Noun + ", but keep a slice that the search goes on changing. " +
			"Even append writes into the old memory when there is room. Keep a copy.",
		Fits: func(t *judge.T) bool {
			shared, shortest := false, 0
			return p.wrongly(t, func(c Case, got [][]int, d difference) bool {
				shared = shared || t.Last().Shared
				if spoilt := lengths(d.flawed); spoilt != nil && (shortest == 0 || spoilt[0] < shortest) {
					shortest = spoilt[0]
				}
				return slices.Equal(lengths(got), lengths(p.puzzle.Want(c)))
			}) && (shared || shortest >= 4)
		},
	}
}
