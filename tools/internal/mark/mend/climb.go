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
	maxExpansions = 8     // points from which every edit is tried
	maxMeasured   = 60    // edits from one point that get the whole survey
	maxKept       = 4     // and of those, the ones that are climbed on from
	leastGain     = 0.015 // in height; less is noise
	climbEffort   = 110_000_000
)

// A point is some edits, and how near they bring the code to right.
type point struct {
	variants []variant
	scores   []float64 // for each probe, 1 if it is right
	reach    int
	passed   bool
	height   float64 // from 0 to 1
}

// worth is the height, less a little for edits that are unlikely.
func (p *point) worth() float64 {
	worth := p.height
	for _, v := range p.variants {
		worth -= 0.012 * float64(v.cost-btoi(v.note.names()))
	}
	return worth
}

func byWorth(a, b *point) int { return cmp.Compare(b.worth(), a.worth()) }

// against counts the probes that p has right and from has not, and the other way round.
func (p *point) against(from *point) (won, lost int) {
	for i, score := range p.scores {
		won += btoi(score == 1 && from.scores[i] < 1)
		lost += btoi(score < 1 && from.scores[i] == 1)
	}
	return won, lost
}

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
	c := &climber{round: r, moves: moves, seen: map[string]bool{}}
	if c.Survey, r.err = r.Request.Survey(); r.err != nil {
		return
	}
	c.Probes = slices.DeleteFunc(slices.Clone(c.Probes), func(p judge.Probe) bool { return slices.Contains(r.unwritten, p.Func) })
	c.allow(climbEffort)
	c.setOut()

	singles := c.expand(c.start)
	best := c.ascend(slices.Concat(leading(singles), c.pairs()))
	if best.passed && c.offerChain(best) {
		return
	}
	c.offerStep(singles, best)
	c.suspect(singles)
}

// setOut measures the learner's own code. A variant may take many times its steps, or the reference's.
func (c *climber) setOut() {
	const base, growth, patient = 3_000, 10, 100_000
	for _, probe := range c.Probes {
		steps := probe.Steps
		if own := c.probe(nil, probe, patient); own.Returned {
			steps = max(steps, min(own.Steps, patient/growth))
		}
		c.budgets = append(c.budgets, base+growth*steps)
	}
	c.start = c.measure(nil, nil)
}

func (c *climber) probe(variants []variant, probe judge.Probe, budget int) (o judge.Observation) {
	if !c.over() {
		o, c.err = c.filter.Probe(choicesOf(variants), probe.Request, budget)
	}
	return o
}

// score says how near to right some edits make one probe. Any answer is nearer than none.
func (c *climber) score(variants []variant, i int) (float64, judge.Digest) {
	o := c.probe(variants, c.Probes[i], c.budgets[i])
	score := 0.2 + 0.5*o.Answer.Likeness(&c.Probes[i].Answer)
	switch {
	case !o.Returned:
		return 0, judge.Digest{}
	case o.Answer == c.Probes[i].Answer:
		score = 1
	}
	if o.Mutated {
		score *= 0.7
	}
	return score, o.Answer
}

// measure returns the point that some edits make, or nil if it is far below the one before.
func (c *climber) measure(variants []variant, before *point) *point {
	p := &point{variants: variants}
	answers := map[judge.Digest]bool{}
	gain := 0.0
	for i := range c.Probes {
		score, answer := c.score(variants, i)
		p.scores = append(p.scores, score)
		answers[answer] = true
		if before != nil {
			gain += score - before.scores[i]
		}
		if gain < -3 {
			return nil
		}
	}
	outcome, err := c.filter.TryInOrder(choicesOf(variants), 1)
	if outcome.Slow && !slices.ContainsFunc(p.scores, func(score float64) bool { return score < 1 }) && before != nil && outcome.Reach > before.reach {
		outcome, err = c.filter.TryInOrder(choicesOf(variants), 30)
	}
	c.err = cmp.Or(c.err, err)
	p.reach = outcome.Reach
	p.passed = outcome.Passed
	p.height = 0.25 * math.Log(float64(p.reach+1)) / math.Log(float64(c.Calls+1))
	if len(answers) > 1 { // a constant is no nearer, however often it is right
		p.height += 0.75 * c.fit(p.scores)
	}
	return p
}

// fit sums up the scores. To find nothing where there is nothing is easy, so that only scales the rest.
func (c *climber) fit(scores []float64) float64 {
	var sum, count [2]float64
	for i, score := range scores {
		empty := btoi(c.Probes[i].Answer.Empty())
		sum[empty] += score
		count[empty]++
	}
	mean := func(empty int) float64 { return (sum[empty] + 0.01) / (count[empty] + 0.01) }
	return mean(0) * (1 + mean(1)) / 2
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

// expand tries every move from a point, and returns the points that are higher, the best first.
func (c *climber) expand(from *point) (higher []*point) {
	type lead struct {
		variants []variant
		gain     float64
	}
	var leads []lead
	targets := c.targets(from)
	for _, v := range c.moves {
		if c.spent() || slices.ContainsFunc(from.variants, v.overlaps) || from != c.start && v.cost > 3 {
			continue
		}
		l := lead{variants: append(slices.Clip(from.variants), v)}
		for _, i := range targets {
			score, _ := c.score(l.variants, i)
			l.gain += max(score-from.scores[i], 0)
		}
		if outcome, _ := c.filter.Try(choicesOf(l.variants), 1); outcome.Reach > from.reach { // measure meets any error again
			l.gain += 0.3 + float64(btoi(outcome.Passed))
		}
		if l.gain > 0 || v.note.names() && from == c.start && v.cost <= likely {
			l.gain += 0.5*float64(btoi(v.note.names())) - 0.25*float64(v.cost)
			leads = append(leads, l)
		}
	}
	slices.SortStableFunc(leads, func(a, b lead) int { return cmp.Compare(b.gain, a.gain) })
	alike := map[float64]int{} // leads that gain the same tend to do the same
	leads = slices.DeleteFunc(leads, func(l lead) bool {
		alike[l.gain]++
		return alike[l.gain] > maxKept
	})
	for _, l := range first(maxMeasured, leads) {
		if p := c.visit(l.variants, from); p != nil {
			higher = append(higher, p)
		}
	}
	slices.SortStableFunc(higher, byWorth)
	return higher
}

// visit returns the point that some edits make, if it is new, and higher than the one before.
func (c *climber) visit(variants []variant, from *point) *point {
	key := fmt.Sprint(slices.SortedFunc(slices.Values(choicesOf(variants)), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) }))
	if c.seen[key] || c.over() || c.filter.Effort > c.limit+climbEffort/8 {
		return nil
	}
	c.seen[key] = true
	p := c.measure(variants, from)
	if p == nil || p.height < from.height+leastGain && !p.passed || c.isTrick(variants) {
		return nil
	}
	return p
}

// pairs returns the points that two likely edits make, where only both together get further.
func (c *climber) pairs() (higher []*point) {
	stop := c.filter.Effort + pairEffort
	moves := slices.DeleteFunc(slices.Clone(c.variants), func(v variant) bool { return v.cost > likely })
	moves = slices.DeleteFunc(moves, func(v variant) bool { return c.try(1, v).Reach > c.start.reach })
	for i, a := range moves {
		for _, b := range moves[:i] {
			if c.filter.Effort > stop || len(higher) == maxMeasured/2 {
				return leading(higher)
			}
			if a.overlaps(b) || c.try(1, b, a).Reach <= c.start.reach {
				continue
			}
			if p := c.visit([]variant{b, a}, c.start); p != nil {
				higher = append(higher, p)
			}
		}
	}
	return leading(higher)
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

// ascend climbs on from the best open point, again and again. It returns the best that it has seen.
func (c *climber) ascend(open []*point) *point {
	best := c.start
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
