package driver

import (
	"reflect"
	"runtime"

	"eightqueens/tools/internal/run/wire"
)

// In a trial, the program holds many edited variants of the learner's code, and
// nearly all of them fail. So a failure must be cheap: it is not explained, and
// the driver lives on to try the next variant.

const (
	trialTurn    = 2_048 // steps between two looks at the stack
	trialDepth   = 1_000 // frames
	trialCrowd   = 2_000 // goroutines
	callbackCost = 20    // steps that a callback takes off the budget

	over = "the trial is over"
)

// Choose is set by a program that has variants. It switches to one of them, and
// puts the package variables back as they start.
var Choose func(choices [][2]int)

// Overhead estimates the time that a trial takes beside its steps, in units of which
// some six make a step. The variants add to it, and so does the driver.
var Overhead int

// The overhead of the driver's own work.
const (
	eventOverhead = 500    // to record a step
	stackOverhead = 12_000 // and more if there are goroutines to tell apart
	yieldOverhead = 40     // to let the other goroutines run
)

var (
	trial bool
	ended int64 // the step at which the trial was given up, or 0
)

// attempt does the work, and reports whether it returned.
func attempt(call wire.Call, work func() []reflect.Value) (results []reflect.Value, returned bool) {
	defer func() { _ = recover() }()
	ended = 0
	if call.Fresh {
		Choose(call.Choices)
		Steps = 0
		handed = nil
		earlier = nil
		earlierEncoded = nil
	}
	results = work()
	return results, ended == 0
}

// hopeless reports whether a trial should end now. The deferred calls then get a step each, as to
// panic again in every one would take long. After those, every step panics, so the learner's code
// cannot recover and go on.
func hopeless() bool {
	if ended > 0 {
		return Steps > ended+2*trialTurn
	}
	var frame [1]uintptr
	if Steps > budget || Steps >= turnEnds && runtime.Callers(trialDepth, frame[:]) > 0 {
		ended = max(Steps, 1)
		budget = ended + 2*trialTurn
	}
	return ended > 0
}

// Size counts the making of so many elements as steps, which only a trial does.
// Otherwise a variant that makes huge slices could take long within its budget.
func Size(n int) int {
	Steps += int64(max(n, 0) / 64)
	if hopeless() {
		panic(over)
	}
	return n
}

// Load is like Size, for a value that the library goes through at so much overhead an element.
func Load[T any](overhead int, value T) T {
	countElements(overhead, value)
	return value
}

func countElements(overhead int, value any) {
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Slice, reflect.String, reflect.Map, reflect.Array:
		Overhead += overhead * v.Len()
		Size(4 * v.Len())
	}
}
