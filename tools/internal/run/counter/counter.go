// Package counter counts what a search does, and keeps no record of it. It runs in a
// driver, beside source that package profile has patched to call it, and is in no driver that grades.
package counter

import (
	"reflect"

	"eightqueens/tools/internal/run/wire"
)

// A Plan says how to count a run.
type Plan struct {
	Steps   int      // the run's budget
	Ignored []string // the fields that are no part of a call's state
	Room    int      // bytes of text to keep of each value
	Bytes   bool     // a uint8 is a letter
	Runes   bool     // and so is an int32
}

// A Report is what has been counted so far. A run sends several, so that one that is
// stopped has something to show.
type Report struct {
	Steps  int
	Levels []int // calls, by depth
	Counts []int // see [Counts]

	Compared int // calls that were compared with the earlier ones
	Repeats  int

	Path    []Position // of the outermost calls under way
	Outcome Outcome
}

// A Position is how far one call has got through its choices.
type Position struct {
	Func int
	Turn int  // of its loop; or else how many calls it has made
	Of   int  // how many there will be, or 0 if that is not known
	Loop bool // it has one
}

// Depth is how many counted calls are under way. A function sets it again before it goes
// deeper, since another goroutine or an iterator may have run in between.
var Depth int

var (
	plan   Plan
	send   func([]byte) bool
	steps  *int64
	report Report
	due    int // the step from which the next report is
	path   [32]Position
)

// Counts returns a table for the patched code to count in. Every package gets the same.
func Counts(n int) []int {
	if report.Counts == nil {
		report.Counts = make([]int, n)
	}
	return report.Counts
}

// Start begins the run. It takes the driver's count of steps, and pointers to the package
// variables that are part of a call's state.
func Start(p Plan, to func([]byte) bool, counted *int64, variables []any) {
	plan = p
	send = to
	steps = counted
	clear(report.Counts) // of what ran as the program started
	report = Report{Counts: report.Counts}
	Depth = 0
	startComparing(variables)
}

// End ends the run, even one that is panicking.
func End() {
	report.Outcome.Changes = changes()
	sendReport()
}

// EndTurn lets other goroutines run, and sends a report from time to time.
func EndTurn(yield func()) {
	const lastTurns = 20_000 // steps; more than one turn
	depth := Depth           // to send a report lets them run too
	if now := int(*steps); now >= due || now > plan.Steps-lastTurns {
		due = now + now/4
		outcome := report.Outcome
		report.Outcome = Outcome{} // it can be long, and the run has no answer yet
		sendReport()
		report.Outcome = outcome
	}
	yield()
	Depth = depth
}

func sendReport() {
	report.Steps = int(*steps)
	report.Path = path[:min(Depth, len(path))]
	send(wire.Encode(reflect.ValueOf(report)))
}

// Enter counts a call of a recursive function, and returns the depth within it.
func Enter(function, branches int, loop bool) int {
	level := Depth
	for level >= len(report.Levels) {
		report.Levels = append(report.Levels, 0)
	}
	report.Levels[level]++
	if level < len(path) {
		path[level] = Position{Func: function, Of: branches, Loop: loop}
	}
	if level > 0 && level <= len(path) && !path[level-1].Loop {
		path[level-1].Turn++
	}
	Depth++
	return Depth
}

// Leave ends the call to which Enter gave a depth.
func Leave(depth int) { Depth = depth - 1 }

// Turn notes that the loop of the call at a depth begins a turn.
func Turn(depth int) {
	if depth <= len(path) {
		path[depth-1].Turn++
	}
}

// Left notes how many turns that loop has still to begin.
func Left(depth, turns int) {
	if depth <= len(path) {
		path[depth-1].Of = path[depth-1].Turn + turns
	}
}

// Spawn returns fn, made to start at a depth in whichever goroutine it runs.
func Spawn[F any](depth int, fn F) F {
	v := reflect.ValueOf(fn)
	return reflect.MakeFunc(v.Type(), func(args []reflect.Value) []reflect.Value {
		Depth = depth
		if v.Type().IsVariadic() {
			return v.CallSlice(args)
		}
		return v.Call(args)
	}).Interface().(F)
}
