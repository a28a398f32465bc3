package search

import (
	"github.com/stretchr/testify/require"

	"eightqueens/tools/judge"
)

// Recurses checks that the learner's own code does the search by recursion.
func (s Solver) Recurses(t *judge.T) {
	const few = 50 // enough for loops over the top two rows
	try := func(n int) { s(t, n) }
	if e := effortOf(t, 5, try); e.descends(t, 1) && e.spreads() { // the usual form shows on a smaller board
		return
	}
	e := effortOf(t, 6, try)
	site, own, found := t.Recursion(e.trace)
	require.True(t, found && own, "found the right boards, but no function called itself row after row.")
	require.True(t, e.descends(t, few) && e.spreads(),
		"found the right boards, but a loop does the search. `%s` calls itself (%s), but not to try the squares of the next row.", site.Func, site.Where())
}

// descends reports whether some function that recurses is started only a few
// times. A helper that a loop calls for each square is started hundreds of times.
func (e effort) descends(t *judge.T, few int) bool {
	type nesting struct{ least, most, starts int }
	functions := map[int]nesting{}
	for _, event := range e.trace {
		if site, own := t.Program().Site(event.Site); !own || site.Kind != judge.Func {
			continue
		}
		f, seen := functions[event.Site]
		if !seen || event.Nest < f.least {
			f.least = event.Nest
			f.starts = 0
		}
		f.most = max(f.most, event.Nest)
		if event.Nest == f.least {
			f.starts++
		}
		functions[event.Site] = f
	}
	for _, f := range functions {
		if f.most >= 4 && f.starts <= few {
			return true
		}
	}
	return false
}

// spreads reports whether some work that grows with the tree is done at three
// depths of the stack or more. A loop does all of its work at one.
func (e effort) spreads() bool {
	type place struct{ site, depth, nest int }
	seen, depths := map[place]bool{}, map[int]int{}
	for _, event := range e.trace {
		if p := (place{event.Site, event.Depth, event.Nest}); !seen[p] && e.gains[p.site] >= leastGain {
			seen[p] = true
			depths[p.site] = depths[p.site] + 1
			if depths[p.site] == 3 {
				return true
			}
		}
	}
	return false
}

// NeverRecurses checks that nothing recurses, in the learner's code or an import.
func (s Solver) NeverRecurses(t *judge.T) {
	site, own, found := t.Recursion(t.Record(5000, func() { s(t, 7) }))
	where := site.Where()
	if own {
		t.Point(site)
	} else {
		where = "in the lesson that you import"
	}
	require.False(t, found, "found the right boards, but `%s` calls itself (%s).", site.Func, where)
}
