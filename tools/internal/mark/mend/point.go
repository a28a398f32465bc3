package mend

import (
	"cmp"
	"math"
	"slices"

	"eightqueens/tools/judge"
)

// A point is some edits, and how near they bring the code to right.
type point struct {
	variants  []variant
	scores    []float64 // for each probe, 1 if it is right
	answers   map[judge.Digest]bool
	won, lost int // probes that it has right and the learner's code has not, and the other way round
	checks    int
	reach     int
	passed    bool
	height    float64 // from 0 to about 1
}

// worth is the height, less a little for edits that are unlikely, and for right answers that they spoil.
func (p *point) worth() float64 {
	worth := p.height - 0.03*float64(p.lost)
	for _, v := range p.variants {
		worth -= 0.012 * float64(v.cost-btoi(v.note.names() || v.common))
	}
	return worth
}

func (p *point) latest() variant { return p.variants[len(p.variants)-1] }

// breaksThrough reports whether a common mend passes a further check. It may still lose probes,
// where one fault had hidden another.
func (p *point) breaksThrough(from *point) bool { return p.latest().common && p.checks > from.checks }

func byWorth(a, b *point) int { return cmp.Compare(b.worth(), a.worth()) }

// setOut measures the learner's own code. A variant may take many times its steps, or the reference's.
func (c *climber) setOut() {
	const base, growth, patient = 3_000, 10, 100_000
	for _, probe := range c.Probes {
		steps := probe.Steps
		if own := c.probe([][]variant{nil}, probe, patient)[0]; own.Returned {
			steps = max(steps, min(own.Steps, patient/growth))
		}
		c.budgets = append(c.budgets, base+growth*steps)
	}
	c.start = c.measure([][]variant{nil}, nil)[0]
}

// probe returns what each of some sets of edits does with a probe.
func (c *climber) probe(sets [][]variant, probe judge.Probe, budget int) (seen []judge.Observation) {
	if !c.over() {
		seen, c.err = c.filter.Probe(choicesOfEach(sets), probe.Request, budget)
	}
	if seen == nil {
		return make([]judge.Observation, len(sets))
	}
	return seen
}

// score says how near to right an answer is. Any answer is nearer than none.
func score(o *judge.Observation, probe *judge.Probe) float64 {
	if !o.Returned {
		return 0
	}
	score := 0.2 + 0.5*o.Answer.Likeness(&probe.Answer)
	if o.Answer == probe.Answer {
		score = 1
	}
	if o.Mutated {
		score *= 0.7
	}
	return score
}

// measure returns the points that some sets of edits make, but for those far below one before.
func (c *climber) measure(sets [][]variant, before *point) (points []*point) {
	for _, variants := range sets {
		points = append(points, &point{variants: variants, answers: map[judge.Digest]bool{}})
	}
	for i := range c.Probes {
		for j, o := range c.probe(setsOf(points), c.Probes[i], c.budgets[i]) {
			points[j].scores = append(points[j].scores, score(&o, &c.Probes[i]))
			points[j].answers[o.Answer] = true
		}
		points = slices.DeleteFunc(points, func(p *point) bool {
			return before != nil && !p.latest().common && sum(p.scores) < sum(before.scores[:i+1])-3
		})
	}
	for _, p := range points {
		c.rate(p, before)
	}
	return points
}

func setsOf(points []*point) (sets [][]variant) {
	for _, p := range points {
		sets = append(sets, p.variants)
	}
	return sets
}

func sum(scores []float64) (sum float64) {
	for _, score := range scores {
		sum += score
	}
	return sum
}

// rate gives its height to a point that has its scores.
func (c *climber) rate(p, before *point) {
	outcome, err := c.filter.TryInOrder(choicesOf(p.variants), 1)
	if outcome.Slow && sum(p.scores) == float64(len(p.scores)) && before != nil && outcome.Reach > before.reach {
		outcome, err = c.filter.TryInOrder(choicesOf(p.variants), 30)
	}
	c.err = cmp.Or(c.err, err)
	p.reach = outcome.Reach
	p.checks = outcome.Checks
	p.passed = outcome.Passed
	if c.start != nil {
		c.compare(p)
	}
	p.height = 0.03*float64(p.checks) + 0.25*math.Log(float64(p.reach+1))/math.Log(float64(c.Calls+1))
	if len(p.answers) > 1 { // a constant is no nearer, however often it is right
		p.height += 0.75 * c.fit(p.scores)
	}
}

// compare counts the probes that p wins and loses. Code that finds nothing is right wherever
// there is nothing, so those count only beside another win, or if no other is wrong.
func (c *climber) compare(p *point) {
	var won, wrong [2]int
	for i, score := range p.scores {
		empty := btoi(c.Probes[i].Answer.Empty())
		won[empty] += btoi(score == 1 && c.start.scores[i] < 1)
		wrong[empty] += btoi(score < 1)
		p.lost += btoi(score < 1 && c.start.scores[i] == 1)
	}
	if won[0] > 0 || wrong[0] == 0 {
		p.won = won[0] + won[1]
	}
}

// fit sums up the scores. To find nothing where there is nothing is easy, so that only scales the rest.
func (c *climber) fit(scores []float64) float64 {
	var total, count [2]float64
	for i, score := range scores {
		empty := btoi(c.Probes[i].Answer.Empty())
		total[empty] += score
		count[empty]++
	}
	mean := func(empty int) float64 { return (total[empty] + 0.01) / (count[empty] + 0.01) }
	return mean(0) * (1 + mean(1)) / 2
}
