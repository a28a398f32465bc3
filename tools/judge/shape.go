package judge

import (
	"slices"

	"eightqueens/tools/instrument"
	"eightqueens/tools/wire"
)

// Record runs calls and returns the first steps that the learner's code took, at
// most limit of them. If a call fails, Last().Trace holds what there is of its own.
func (t *T) Record(limit int, calls func()) []wire.Event {
	t.toTrace, t.trace = limit, nil
	defer func() { t.toTrace = 0 }()
	calls()
	return t.trace
}

// Recursion returns a function that the trace shows at least four calls deep
// in itself. Fewer could be a helper that is merely used inside its own callback.
func (t *T) Recursion(trace []wire.Event) (site instrument.Site, own, found bool) {
	for _, event := range trace {
		if site, own := t.Program().Site(event.Site); event.Nest >= 4 && site.Kind == instrument.Func {
			return site, own, true
		}
	}
	return instrument.Site{}, false, false
}

// Hits returns how often the trace reaches each site of the given kinds.
func (t *T) Hits(trace []wire.Event, kinds ...instrument.Kind) map[int]int {
	hits := map[int]int{}
	for _, event := range trace {
		if site, _ := t.Program().Site(event.Site); slices.Contains(kinds, site.Kind) {
			hits[event.Site]++
		}
	}
	return hits
}

// Resumes reports whether the trace shows a recursive search that backtracks: a
// loop that takes another turn after a deeper call has run the same loop.
func (t *T) Resumes(trace []wire.Event) bool {
	deepest := map[int]int{}
	for _, event := range trace {
		if site, _ := t.Program().Site(event.Site); site.Kind == instrument.Loop {
			if event.Nest < deepest[event.Site] {
				return true
			}
			deepest[event.Site] = event.Nest
		}
	}
	return false
}
