// Package recorder notes what traced code does. It runs in a driver, beside source
// that package trace has rewritten to call it, and is in no driver that grades.
//
// It sends events, which are runs of unsigned varints. Each begins with its kind:
//
//	Define  length, bytes: the next entry in a table of texts and values
//	Call    call, function, caller, caller's site, origin, variables, hashes
//	Line    call, site, held, touches, variables
//	Return  call, site, panicked, whether it is a recorded step, results, variables, hashes
//	Gap     steps that are left out
//	Total   steps, and an entry that sums up the answer
//
// A list has its length first. A touch is two numbers: see [Frame.Index]. A variable
// is three: its place among those given, and the entries for its field and its value.
// The package variables follow those that were given. There is a hash for each variable,
// and one more for the pointers and functions among them.
package recorder

import (
	"encoding/binary"
	"os"
	"sync"
)

// The kinds of event.
const (
	Define = iota
	Call
	Line
	Return
	Gap
	Total
)

// How a call came to be in the record.
const (
	Called  = iota
	Spawned // in a goroutine of its own
	Unseen  // it began in the gap, so it has no variables
)

// A Plan says what to do with a run. Its zero value only counts the steps.
type Plan struct {
	Head    int  // record so many steps
	Tail    int  // and go on from this step, or else stop there if it is 0
	Eager   bool // send each step at once, because the run will crash
	Restore []Restore
}

// A Restore has a call put a variable back as it returns.
type Restore struct {
	Call, Variable int
	Field          string
}

const (
	chunk   = 64 << 10
	tooLong = 60_000 // steps past Tail, in a run that differs from the one before
)

var (
	mu      sync.Mutex // guards all that follows, while steps are recorded
	plan    Plan
	send    func([]byte) bool
	out     []byte
	globals []any

	steps, calls int
	on           bool // this step is recorded
	current      *Frame
	restores     map[int][]Restore
	answer       uint64
)

// Start begins the run. It takes pointers to the package variables.
func Start(p Plan, to func([]byte) bool, variables ...any) {
	plan = p
	send = to
	globals = variables
	restores = map[int][]Restore{}
	for _, r := range p.Restore {
		restores[r.Call] = append(restores[r.Call], r)
	}
	steps = 0
	calls = 0
	current = nil
}

// Answer makes values a part of what the run gave.
func Answer(values ...any) {
	mu.Lock()
	defer mu.Unlock()
	for _, v := range values {
		for _, b := range encode(&v) {
			answer = answer*1099511628211 ^ uint64(b)
		}
	}
}

// End ends the run, even one that is panicking.
func End() {
	mu.Lock()
	defer mu.Unlock()
	put(Total, steps, entry(binary.AppendUvarint(nil, answer)))
	send(out)
	plan = Plan{}
	on = false
	out = nil
}

// step counts one, and reports whether to record it.
func step() bool {
	steps++
	if plan.Head == 0 {
		return false
	}
	if plan.Tail == 0 && steps > plan.Head || steps > plan.Tail+plan.Head+tooLong {
		End()
		os.Exit(0)
	}
	on = records(steps)
	if gapEnds := steps == plan.Tail+1 && plan.Tail > plan.Head; gapEnds {
		mu.Lock()
		defer mu.Unlock()
		put(Gap, plan.Tail-plan.Head)
		room += tailRoom
	}
	return on
}

func records(step int) bool { return plan.Head > 0 && (step <= plan.Head || step > plan.Tail) }

func put(numbers ...int) {
	for _, n := range numbers {
		out = binary.AppendUvarint(out, uint64(n))
	}
}

// event adds one that is whole.
func event(head []int, lists ...[]int) {
	put(head...)
	for _, list := range lists {
		put(len(list))
		put(list...)
	}
	if plan.Eager || len(out) > chunk {
		send(out)
		out = out[:0]
	}
}
