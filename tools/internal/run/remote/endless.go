package remote

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/words"
)

// endless explains a call that ran out of steps, from the last steps it took.
func endless(program *build.Program, call wire.Call, reply wire.Reply) *Fault {
	fault := &Fault{Mistake: "endless-loop", What: fmt.Sprintf("was stopped after %s steps.", words.Number(reply.Steps))}
	own := func(kind instrument.Kind) []wire.Event {
		return slices.DeleteFunc(slices.Clone(reply.Last), func(e wire.Event) bool {
			site, own := program.Site(e.Site)
			return !own || site.Kind != kind
		})
	}
	calls, loops := own(instrument.Func), own(instrument.Loop)

	if len(calls) > 0 {
		deepest := slices.MaxFunc(calls, func(a, b wire.Event) int { return a.Nest - b.Nest })
		if deepest.Depth == wire.MaxDepth && deepest.Nest > 1 || deepest.Nest > wire.MaxDepth {
			site, _ := program.Site(deepest.Site)
			calls = slices.DeleteFunc(calls, func(e wire.Event) bool { return e.Site != deepest.Site })
			fault.Mistake = "endless-recursion"
			fault.Why = runaway(site, calls)
			fault.At = source.ParsePosition(calls[len(calls)-1].Caller)
			return fault
		}
	}
	if len(loops) > 0 {
		// An outer loop that still turns is the one to blame: its inner loops end.
		// Of two sites in one function, the outer comes first.
		outermost := slices.MinFunc(loops, func(a, b wire.Event) int { return cmp.Or(a.Depth-b.Depth, a.Site-b.Site) })
		site, _ := program.Site(outermost.Site)
		fault.At = site.Position()
		switch {
		case outermost.Nest > 1 && slices.ContainsFunc(calls, func(e wire.Event) bool { return e.Nest > 1 }):
			fault.Why = fmt.Sprintf("The search in `%s` goes on far longer than it needs to (%s). Does it give up a choice as soon as that cannot work?", site.Func, site.Where())
		case call.Case: // a problem names no method, so the loop may be a slow one
			fault.Loop = true
			fault.Why = fmt.Sprintf("This loop was still turning (%s). Either it never ends, or it tries far more than a search that gives up a choice as soon as that cannot work.", site.Where())
		default:
			fault.Loop = true
			fault.Why = fmt.Sprintf("This loop never ends (%s). What has to change for it to stop, and does every turn bring that closer?", site.Where())
		}
	}
	return fault
}

// runaway describes a function that never stops calling itself, from the
// arguments of some successive calls.
func runaway(site instrument.Site, calls []wire.Event) string {
	var still []string
	last := calls[len(calls)-1]
	for i, param := range site.Params {
		measure := func(e wire.Event) int {
			if param.Slice || len(e.Args[i]) == 0 {
				return 0
			}
			return e.Args[i][0]
		}
		if value := measure(last); max(value, -value) > wire.MaxDepth && value != measure(calls[0]) {
			return fmt.Sprintf("`%s` keeps calling itself, and %s has reached %s (%s). It needs a base case that returns, and that %[2]s cannot slip past.",
				site.Func, param.Name, words.Number(value), last.Caller)
		}
		moves := slices.ContainsFunc(calls, func(e wire.Event) bool { return measure(e) != measure(last) })
		if !moves && !param.Slice && param.Name != "n" { // nobody expects the size to change
			still = append(still, param.Name)
		}
	}
	same := ""
	if len(still) > 0 {
		same = " with the same " + strings.Join(still, " and ")
	}
	return fmt.Sprintf("`%s` keeps calling itself%s (%s). Each call must come closer to a base case that returns.", site.Func, same, last.Caller)
}
