package mend

import (
	"cmp"
	"slices"

	"eightqueens/tools/internal/source"
)

// offerChain makes a mend of a point that passes, or else offers one of its edits. It reports
// whether the point really passes.
func (c *climber) offerChain(top *point) bool {
	chain := c.shortened(top.variants)
	whole := c.tidy(c.draftOf(chain))
	if len(whole) == 0 || !c.passes(whole[0]) {
		return false
	}
	if whole[0].small() {
		c.mend = &whole[0]
		return true
	}

	// The best edit to begin with gets past the failure, or else has a reason to give.
	steps := c.measure(added(nil, chain), nil)
	rank := func(p *point) int {
		return p.variants[0].cost - 2*btoi(p.variants[0].note.names()) - 2*btoi(p.reach > c.start.reach)
	}
	slices.SortStableFunc(steps, func(a, b *point) int { return rank(a) - rank(b) })
	for _, p := range steps {
		effect := Towards
		if p.reach > c.start.reach {
			effect = Past
		}
		if p.reach >= c.start.reach && c.offer(p, effect) {
			return true
		}
	}
	return c.offer(steps[0], Towards)
}

// shortened returns a chain that passes without the edits that it does not need, with the likeliest
// edit at each place, and with one edit in the place of two that only make up for each other.
func (c *climber) shortened(chain []variant) []variant {
	passes := func(variants []variant) bool {
		outcome, _ := c.filter.Try(choicesOf(variants), 30) // an error leaves the chain as it is
		return outcome.Passed && !c.isTrick(variants)
	}
	for i, a := range chain {
		rest := slices.Delete(slices.Clone(chain), i, i+1)
		if len(rest) > 0 && passes(rest) {
			return c.shortened(rest)
		}
		for _, v := range c.variants {
			likelier := v.cost < a.cost && v.patches[0].Span == a.patches[0].Span
			if other := append(slices.Clip(rest), v); likelier && !slices.ContainsFunc(rest, v.overlaps) && passes(other) {
				return c.shortened(other)
			}
		}
		near := func(v variant) bool { return c.line(v.patches[0].From) == c.line(a.patches[0].From) }
		j := slices.IndexFunc(rest, near)
		if j < 0 {
			continue
		}
		rest = slices.Clip(slices.Delete(rest, j, j+1))
		for _, v := range c.variants {
			if near(v) && !slices.ContainsFunc(rest, v.overlaps) && passes(append(rest, v)) {
				return c.shortened(append(rest, v))
			}
		}
	}
	return chain
}

// offer makes the edit of a point the partial, if that compiles.
func (c *climber) offer(p *point, effect Effect) bool {
	drafts := c.tidy(c.draftOf(p.variants))
	if len(drafts) > 0 {
		c.partial = &offer{drafts[0], effect}
	}
	return len(drafts) > 0
}

// offerStep offers a single edit that loses next to no right answer, and has a reason or gains too much to be chance.
func (c *climber) offerStep(singles []*point, best *point) {
	telling := slices.DeleteFunc(slices.Clone(singles), func(p *point) bool { return !p.variants[0].isTelling() })
	for _, p := range slices.Concat(telling, singles) {
		switch {
		case c.partial != nil:
			return
		case p.breaksThrough(c.start):
			c.offer(p, Past)
		case 12*p.lost > p.won || p.reach < c.start.reach || !c.credible(p, best):
		case p.reach > c.start.reach:
			c.offer(p, Past)
		default:
			c.offer(p, Nearer)
		}
	}
}

// isTelling reports whether e is so common a mend that little evidence will do.
func (e edit) isTelling() bool { return (e.note.text != "" || e.common) && e.cost <= likely }

// gains reports whether a point is better than the learner's code by more than noise.
func (c *climber) gains(p *point) bool {
	return p.won > 0 || p.reach > c.start.reach || p.variants[0].note.text != "" && p.height-c.start.height >= 0.05
}

// credible reports whether the edit of a point is likely to remove a fault. A few calls come
// right by chance under many edits, and the less likely the edit, the more it has to gain.
func (c *climber) credible(p, best *point) bool {
	v := p.variants[0]
	wrong := len(slices.DeleteFunc(slices.Clone(c.start.scores), func(score float64) bool { return score == 1 }))
	switch {
	case v.isTelling():
		return c.gains(p)
	case !slices.ContainsFunc(best.variants, v.same):
		return false
	case p.checks > c.start.checks && len(p.scores) > 0 && (v.cost <= likely || 2*p.won >= wrong):
		return true
	case best.lost == 0 && v.cost <= likely && 2*best.won >= wrong && p.won > 0:
		return best.won >= 2*(1+len(best.variants))
	}
	return p.won >= 4 && 8*p.won >= wrong*min(v.cost, 4) && p.height-c.start.height >= 0.05*float64(v.cost)
}

func (v variant) same(other variant) bool { return slices.Equal(v.choices(), other.choices()) }

// suspect notes the edits that bring the answers nearer: one for each reason, and one on the line
// where such edits gain the most together.
func (c *climber) suspect(singles []*point) {
	enough := 0.08
	if c.Failure().Mistake != "" { // the learner is told the cause, and can weigh the line against it
		enough = 0.01
	}
	kinds := map[string]bool{}
	gains := map[source.Span]float64{}
	line := func(p *point) source.Span { return c.line(p.variants[0].patches[0].From) }
	for _, p := range singles {
		v := p.variants[0]
		if v.note.names() && !kinds[v.note.kind] && c.gains(p) {
			kinds[v.note.kind] = true
			c.suspects = append(c.suspects, c.draftOf(p.variants))
		}
		if c.gains(p) && 4*p.lost < max(p.won, 1) {
			gains[line(p)] += (p.height - c.start.height) / float64(v.cost)
		}
	}
	if len(singles) == 0 {
		return
	}
	best := slices.MaxFunc(singles, func(a, b *point) int { return cmp.Compare(gains[line(a)], gains[line(b)]) })
	if plain := best.variants[0].edit; gains[line(best)] >= enough {
		plain.note = reason{}
		c.suspects = append(c.suspects, c.with(plain))
	}
}
