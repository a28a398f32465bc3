package hidden

import (
	"github.com/stretchr/testify/require"

	"eightqueens/reference/internal/listing"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// overshooting requires that the search never adds an item to a total that is over
// the target. With no cut its steps explode. A cut that comes too late is harder to
// see, because right searches differ a hundredfold in steps.
func overshooting(t *judge.T) {
	puzzle.Prunes(largeItems)(t)
	endsAtPairs(t)
	for _, pair := range twins {
		pair.costTheSame(t)
	}
}

// spaced gives twenty items, out of order, that begin at first and are gap apart.
func spaced(target, first, gap int) listing.Case {
	c := listing.Case{Target: target}
	for i := range listing.Longest {
		c.Items = append(c.Items, first+gap*(i*7%listing.Longest))
	}
	return c
}

// A twin is two cases in which the same selections overshoot: in one by little, and in
// the other by much. A search that stops there cannot tell them apart. The far one has
// the larger numbers, so that a table of totals does not make it the cheaper.
type twin struct {
	near, far  listing.Case
	selections int // that fit, or overshoot only with their last item
}

var twins = []twin{
	{spaced(20, 21, 1), spaced(20, 1001, 100), 21},
	{spaced(42, 22, 1), spaced(442, 422, 1), 211},
	{spaced(200, 101, 1), spaced(1200, 1101, 1), 211},
	{spaced(400, 101, 1), spaced(3400, 1101, 1), 6196},
}

func (w twin) costTheSame(t *judge.T) {
	const stepsEach = 5 // a search that only looks at each selection takes about so many
	far := t.Steps(func() { puzzle.Require(t, w.far) })
	near := t.Steps(func() { puzzle.Require(t, w.near) })
	t.Blame(overshoots, func() {
		require.LessOrEqual(t, near, max(2*far, stepsEach*w.selections),
			"is right, but took %s steps. With larger numbers, where just the same selections overshoot but by more, it took only %s.",
			words.Number(near), words.Number(far))
	})
}

// endsAtPairs sees a recursive search that always goes one item too far, however large
// the total. Any two of these items overshoot. They make 190 pairs, or 380 in either
// order, and 1,140 sets of three.
func endsAtPairs(t *judge.T) {
	const most, longestTrace = 900, 100_000
	if t.Steps(func() { puzzle.Require(t, spaced(200, 101, 1)) }) <= most {
		return
	}
	ends := branchEnds(t, t.Retrace(longestTrace))
	t.Blame(overshoots, func() {
		require.LessOrEqual(t, ends, most,
			"is right, but its search followed %s branches to their end. Any two of these items overshoot, and there are only 190 pairs.",
			words.Number(ends))
	})
}

// branchEnds returns the most leaves in any one tree of recursive calls.
func branchEnds(t *judge.T, trace []judge.Event) (most int) {
	leaves, depth := map[int]int{}, map[int]int{} // of each function's latest tree and call
	for _, e := range trace {
		if site, _ := t.Program().Site(e.Site); site.Kind != judge.Func {
			continue
		}
		if e.Nest <= 1 {
			leaves[e.Site] = 1
		} else if e.Nest <= depth[e.Site] {
			leaves[e.Site]++
		}
		depth[e.Site] = e.Nest
		most = max(most, leaves[e.Site])
	}
	return most
}
