package hidden

import (
	"github.com/stretchr/testify/require"

	"eightqueens/tools/judge"
)

const guard = "Give each worker a result of its own, send the results over a channel, or hold a sync.Mutex while you write."

func race(t *judge.T) (judge.Race, bool) {
	t.Gate = 0
	return t.Race(func() { with(3)(t, 8) })
}

// requireNoRace fails a race that is certain, and remarks on one that is likely.
func requireNoRace(t *judge.T) {
	if r, found := race(t); found {
		const seen = "had two goroutines about to change `%s` at the same moment (%s)."
		t.Point(r.Site)
		require.False(t, r.Certain, seen, r.Site.Target, r.Site.Where())
		t.Remark("Count "+seen+" Unless that line waits its turn, this is a data race. "+guard, r.Site.Target, r.Site.Where())
	}
}

var unguarded = judge.Rule{
	Mistake: "data-race",
	Advice:  "Nothing makes them take turns, so on two cores one change can be lost. " + guard,
	Fits: func(t *judge.T) bool {
		r, found := race(t)
		return found && r.Certain && crowd(t, 8, 2) > 1
	},
}
