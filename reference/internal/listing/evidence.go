package listing

import (
	"maps"
	"slices"

	"eightqueens/tools/judge"
)

// Probes are a few cases on which mistakes show. Most of their methods are the
// Fits of a rule.
type Probes struct {
	puzzle Puzzle
	cases  []Case
}

// On returns the probes that consist of cases.
func (p Puzzle) On(cases ...Case) Probes { return Probes{p, cases} }

// Every reports whether the learner's answers to every case satisfy holds.
func (p Probes) Every(t *judge.T, holds func(c Case, got [][]int) bool) bool {
	return !slices.ContainsFunc(p.cases, func(c Case) bool { return !holds(c, p.puzzle.ask(t, c)) })
}

// Right reports whether the learner's code makes no mistake.
func (p Probes) Right(t *judge.T) bool {
	return p.Every(t, func(c Case, got [][]int) bool { return p.puzzle.Fault(c, got) == "" })
}

// wrongly reports whether some case is answered wrongly, and all satisfy holds.
func (p Probes) wrongly(t *judge.T, holds func(c Case, got [][]int, d difference) bool) bool {
	wrong := false
	return p.Every(t, func(c Case, got [][]int) bool {
		d := p.puzzle.compare(c, got, p.puzzle.Want(c))
		wrong = wrong || d.flawed != nil || d.repeated != nil || d.missed != nil
		return holds(c, got, d)
	}) && wrong
}

// Follow returns the Fits for code that is wrong just as one of the models is.
func (p Probes) Follow(models ...Model) func(*judge.T) bool {
	return func(t *judge.T) bool {
		return slices.ContainsFunc(models, func(m Model) bool {
			return p.wrongly(t, func(c Case, got [][]int, _ difference) bool { return p.puzzle.same(got, m(c)) })
		})
	}
}

// Repeat reports whether the only fault is that answers are given again.
func (p Probes) Repeat(t *judge.T) bool {
	return p.wrongly(t, func(_ Case, _ [][]int, d difference) bool { return d.flawed == nil && d.missed == nil })
}

// Miss reports whether the only fault is that answers are missing.
func (p Probes) Miss(t *judge.T) bool {
	return p.wrongly(t, func(_ Case, _ [][]int, d difference) bool { return d.flawed == nil && d.repeated == nil })
}

// GiveNone reports whether no answer ever comes back.
func (p Probes) GiveNone(t *judge.T) bool {
	return p.Every(t, func(_ Case, got [][]int) bool { return got == nil })
}

// GiveOne reports whether a single answer comes back each time, and is a right one.
func (p Probes) GiveOne(t *judge.T) bool {
	return p.wrongly(t, func(_ Case, got [][]int, d difference) bool { return len(got) == 1 && d.flawed == nil })
}

// Reach reports whether some site of these kinds is reached, in every case, as
// often as figure says. That tells apart mistakes that give the same answers.
func (p Probes) Reach(t *judge.T, figure func(Case) int, kinds ...judge.SiteKind) bool {
	const traced = 20_000 // steps, and enough for a probe
	var sites []int
	for i, c := range p.cases {
		hits := t.Hits(t.Record(traced, func() { p.puzzle.ask(t, c) }), kinds...)
		if i == 0 {
			sites = slices.Collect(maps.Keys(hits))
		}
		sites = slices.DeleteFunc(sites, func(site int) bool { return hits[site] != figure(c) })
		if len(sites) == 0 {
			return false
		}
	}
	return true
}

// ReachAll reports whether some branch is taken once for each right answer.
func (p Probes) ReachAll(t *judge.T) bool {
	return p.Reach(t, func(c Case) int { return len(p.puzzle.Want(c)) }, judge.Func, judge.Branch)
}
