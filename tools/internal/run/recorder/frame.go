package recorder

import (
	"reflect"
	"runtime"
	"slices"
)

// A Frame is a call under way. Variables are handed to it as pointers. Where it can do
// with a copy it is given one, so that no variable has to live on the heap.
type Frame struct {
	Site   int   // of the statement that is running
	Wanted bool  // Begin has to be called
	Held   bool  // the latest condition
	Funcs  []any // the variables in scope that hold functions; set before Begin

	number, function int
	caller           *Frame
	callerSite       int
	origin           int
	recorded         bool // its Call has been sent
	shared           []any
	touches          []int
	undo             []func()
	results          []any
	callees          int // the frames that have it as their caller, and may still be running
}

var (
	spawning bool
	spare    *Frame // those that are done with, linked by caller
)

// Enter notes a call of the function with the given number.
func Enter(function int) *Frame {
	calls++
	f := spare
	if f == nil {
		f = new(Frame)
	}
	spare = f.caller
	f.number = calls
	f.function = function
	f.caller = current
	if current != nil {
		current.callees++
		f.callerSite = current.Site
	}
	if spawning {
		f.origin = Spawned
		spawning = false
	}
	f.Wanted = f.Step() || len(restores) > 0 && restores[f.number] != nil
	return f
}

// Spawn returns fn, made to count as f's call in whichever goroutine it runs.
func Spawn[F any](f *Frame, fn F) F {
	f.callees++
	v := reflect.ValueOf(fn)
	return reflect.MakeFunc(v.Type(), func(args []reflect.Value) []reflect.Value {
		current, spawning = f, true
		if v.Type().IsVariadic() {
			return v.CallSlice(args)
		}
		return v.Call(args)
	}).Interface().(F)
}

// Begin takes copies of the parameters, and then the variables of the functions around.
func (f *Frame) Begin(variables ...any) {
	mu.Lock()
	defer mu.Unlock()
	f.shared = variables
	for _, r := range restores[f.number] {
		each(variables, func(i int, field string, v reflect.Value) {
			if i == r.Variable && field == r.Field {
				f.undo = snapshot(f.undo, v, 0)
			}
		})
	}
	if on {
		f.announce(bindings(variables), hashes(variables, f.Funcs))
	}
}

// announce sends the frame's Call, after those of its callers.
func (f *Frame) announce(variables, sums []int) {
	if f.recorded {
		return
	}
	caller := 0
	if f.caller != nil {
		f.caller.announce(nil, nil)
		caller = f.caller.number
	}
	f.recorded = true
	if variables == nil {
		f.origin = Unseen
	}
	event([]int{Call, f.number, f.function, caller, f.callerSite, f.origin}, variables, sums)
}

// Step counts a step of f's, and reports whether Line has to be called.
func (f *Frame) Step() bool {
	current = f
	if step() {
		return true
	}
	f.touches = f.touches[:0]
	return false
}

// Holds is Step for a condition.
func (f *Frame) Holds(condition bool) bool {
	f.Held = condition
	return f.Step()
}

// At sets Site within a condition. It returns true.
func (f *Frame) At(site int) bool {
	f.Site = site
	return true
}

// Index notes the value of the index with the given number, and returns it.
func (f *Frame) Index(number, value int) int {
	if on && value >= 0 && len(f.touches) < 64 {
		f.touches = append(f.touches, number, value)
	}
	return value
}

// Line records a step, with the variables that are in scope. It returns false.
func (f *Frame) Line(site int, variables ...any) bool {
	mu.Lock()
	defer mu.Unlock()
	f.announce(nil, nil)
	event([]int{Line, f.number, site, number(f.Held)}, f.touches, bindings(variables))
	f.Site = site
	f.touches = f.touches[:0]
	return false
}

// Result notes one of a call's results. It is deferred after Leave, so they come last first.
func Result[T any](f *Frame, result *T) {
	if f.recorded || records(steps+1) {
		f.results = append(f.results, new(*result))
	}
}

// Leave notes the end of the call. It must be the function that is deferred.
func (f *Frame) Leave() {
	for _, undo := range f.undo {
		undo()
	}
	recording := f.Step()
	current = f.caller
	if !recording && !f.recorded {
		f.recycle()
		return
	}
	var above [1]uintptr
	runtime.Callers(2, above[:])
	panicked := runtime.FuncForPC(above[0]).Name() == "runtime.gopanic"
	mu.Lock()
	defer mu.Unlock()
	var results []int
	for _, result := range slices.Backward(f.results) {
		results = append(results, entry(encode(result)))
	}
	var shared, sums []int
	f.announce(nil, nil)
	if f.origin != Unseen {
		shared = bindings(f.shared)
		sums = hashes(f.shared, f.Funcs)
	}
	event([]int{Return, f.number, f.Site, number(panicked), number(recording)}, results, shared, sums)
}

// recycle keeps f for another call, unless anything may still refer to it. Most of a
// long run is not recorded, and to make its frames would take most of the time.
func (f *Frame) recycle() {
	if f.callees > 0 || f.Wanted {
		return
	}
	if f.caller != nil {
		f.caller.callees--
	}
	f.Site = 0
	f.origin = Called
	f.caller = spare
	spare = f
}

func number(b bool) int {
	if b {
		return 1
	}
	return 0
}
