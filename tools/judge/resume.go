package judge

import (
	"eightqueens/tools/instrument"
	"eightqueens/tools/wire"
)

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
