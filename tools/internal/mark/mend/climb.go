package mend

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"eightqueens/tools/judge"
)

// Code with several faults passes with no single edit. But the edit that removes one of them
// tends to bring the answers nearer to the reference's. So a climb keeps such edits, and
// looks for the next. If it comes to a pass, each edit on the way has removed a fault.

// How far a climb goes.
const (
	maxChain      = 5     // edits
	maxExpansions = 4     // points in one ascent from which every edit is tried
	maxMeasured   = 60    // edits from one point that get the whole survey
	maxKept       = 4     // and of those, the ones that are climbed on from
	leastGain     = 0.015 // in height; less is noise
	climbEffort   = 70_000_000
)

type climber struct {
	*round
	judge.Survey
	moves   []variant
	budgets []int // of steps, for each probe
	start   *point
	seen    map[string]bool
}

// climb sets the search's mend, or else its partial and its suspects, as far as it finds any.
func (r *round) climb(moves []variant) {
	if r.over() {
		return
	}
	slices.SortStableFunc(moves, func(a, b variant) int { return a.cost - b.cost })
	c := &climber{round: r, moves: moves, seen: map[string]bool{}}
	c.Survey, r.err = r.Survey()
	if r.err != nil {
		return
	}
	c.Probes = slices.DeleteFunc(slices.Clone(c.Probes), func(p judge.Probe) bool { return slices.Contains(r.unwritten, p.Func) })
	c.allow(climbEffort)
	c.setOut()
	singles := c.expand(c.start)

	c.allow(climbEffort / 3)
	best := c.ascend(leading(singles), c.start)
	if !best.passed {
		c.allow(2 * pairEffort)
		best = c.ascend(c.pairs(), best)
	}
	if best.passed && c.offerChain(best) {
		return
	}
	c.offerStep(singles, best)
	c.suspect(singles)
}

// targets returns a few probes that p gets wrong, the smaller ones sooner.
func (c *climber) targets(p *point) (targets []int) {
	var wrong [2][]int
	for i, score := range p.scores {
		if score < 1 {
			empty := btoi(c.Probes[i].Answer.Empty())
			wrong[empty] = append(wrong[empty], i)
		}
	}
	if n := len(wrong[0]); n > 0 {
		targets = []int{wrong[0][0], wrong[0][n/3], wrong[0][2*n/3]}
	}
	return slices.Compact(append(targets, first(1, wrong[1])...))
}

// A lead is some edits, and what a few calls say of them.
type lead struct {
	variants []variant
	gain     float64
}

// expand tries every move from a point, and returns the points that are higher, the best first.
func (c *climber) expand(from *point) []*point {
	leads := c.leads(from)
	slices.SortStableFunc(leads, func(a, b lead) int { return cmp.Compare(b.gain, a.gain) })
	var sets [][]variant
	alike := map[float64]int{} // leads that gain the same tend to do the same
	for _, l := range leads {
		alike[l.gain]++
		if alike[l.gain] <= maxKept {
			sets = append(sets, l.variants)
		}
	}
	return c.visit(first(maxMeasured, sets), from)
}

// leads returns the moves from a point that get further, gain on a few probes, or have a reason.
// One that makes a call crash or run away is dropped there and then.
func (c *climber) leads(from *point) (leads []lead) {
	moves := slices.DeleteFunc(slices.Clone(c.moves), func(v variant) bool {
		return slices.ContainsFunc(from.variants, v.overlaps) || from != c.start && v.cost > 3
	})
	stopped := false
	for a := range c.tryEach([][]variant{from.variants}) {
		stopped = a.Stops
	}
	for a := range c.tryEach(added(from.variants, moves)) {
		if a.Slow && a.variants[len(a.variants)-1].common { // right code can take far longer than wrong code did
			a = c.try(30, a.variants...)
		}
		if a.Reach > from.reach {
			leads = append(leads, lead{a.variants, 0.3 + 0.05*math.Log(float64(a.Reach-from.reach)) + float64(btoi(a.Passed))})
		} else if stopped || !a.Stops {
			leads = append(leads, lead{a.variants, 0})
		}
	}
	for _, i := range c.targets(from) {
		leads = c.follow(leads, i, from.scores[i])
	}
	var gaining []lead
	for _, l := range leads {
		v := l.variants[len(l.variants)-1]
		if l.gain > 0 || v.note.names() && from == c.start && v.cost <= likely {
			gaining = append(gaining, lead{l.variants, l.gain + 0.5*float64(btoi(v.note.names() || v.common)) - 0.25*float64(v.cost)})
		}
	}
	return gaining
}

// follow adds to each lead what it gains on a probe that had some score.
func (c *climber) follow(leads []lead, probe int, had float64) (alive []lead) {
	for some := range slices.Chunk(leads, maxMeasured*4) {
		if c.spent() {
			alive = append(alive, some...)
			continue
		}
		var sets [][]variant
		for _, l := range some {
			sets = append(sets, l.variants)
		}
		for j, o := range c.probe(sets, c.Probes[probe], c.budgets[probe]) {
			l := some[j]
			l.gain += max(score(&o, &c.Probes[probe])-had, 0)
			if o.Returned || had == 0 || l.gain > 0 {
				alive = append(alive, l)
			}
		}
	}
	return alive
}

// visit returns the points that some sets of edits make, if they are new, and higher than one before. The best is first.
func (c *climber) visit(sets [][]variant, from *point) (higher []*point) {
	sets = slices.DeleteFunc(sets, func(variants []variant) bool {
		key := fmt.Sprint(slices.SortedFunc(slices.Values(choicesOf(variants)), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) }))
		again := c.seen[key]
		c.seen[key] = true
		return again
	})
	for some := range slices.Chunk(sets, maxMeasured/4) {
		if c.over() || c.filter.Effort > c.limit+climbEffort/8 {
			break
		}
		for _, p := range c.measure(some, from) {
			if (p.passed || p.breaksThrough(from) || p.height >= from.height+leastGain) && !c.isTrick(p.variants) {
				higher = append(higher, p)
			}
		}
	}
	slices.SortStableFunc(higher, byWorth)
	return higher
}

// pairs returns the points that two likely edits make, where only both together get further.
func (c *climber) pairs() []*point {
	var idle []variant
	for a := range c.tryEach(added(nil, slices.DeleteFunc(slices.Clone(c.variants), func(v variant) bool { return v.cost > likely }))) {
		if a.Reach <= c.start.reach {
			idle = append(idle, a.variants[0])
		}
	}
	var further [][]variant
	stop := c.filter.Effort + pairEffort
	for i := 0; i < len(idle) && c.filter.Effort <= stop && len(further) < maxMeasured/2; i++ {
		for a := range c.tryEach(added(idle[i:i+1], slices.DeleteFunc(slices.Clone(idle[:i]), idle[i].overlaps))) {
			if a.Reach > c.start.reach {
				further = append(further, a.variants)
			}
		}
	}
	return leading(c.visit(first(maxMeasured/2, further), c.start))
}

// leading returns the best few of some points, no two of which are as high.
func leading(points []*point) []*point {
	points = slices.SortedStableFunc(slices.Values(points), byWorth)
	seen := map[float64]bool{}
	points = slices.DeleteFunc(points, func(p *point) bool {
		again := seen[p.height]
		seen[p.height] = true
		return again
	})
	return first(maxKept, points)
}

// ascend climbs on from the best open point, again and again. It returns the best that it has seen,
// which is at least the one given.
func (c *climber) ascend(open []*point, best *point) *point {
	for expansions := 0; len(open) > 0; expansions++ {
		slices.SortStableFunc(open, byWorth)
		if i := slices.IndexFunc(open, func(p *point) bool { return p.passed }); i >= 0 {
			return open[i]
		}
		from := open[0]
		open = open[1:]
		if from.worth() > best.worth() {
			best = from
		}
		if expansions == maxExpansions || c.spent() {
			break
		}
		if len(from.variants) < maxChain {
			open = append(open, leading(c.expand(from))...)
		}
	}
	return best
}
