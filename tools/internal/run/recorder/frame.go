package recorder

import (
	"reflect"
	"runtime"
)

// A Frame is a call under way. Variables are handed to it as pointers.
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
}

var spawning bool

// Enter notes a call of the function with the given number.
func Enter(function int) *Frame {
	calls++
	f := &Frame{number: calls, function: function, caller: current}
	if current != nil {
		f.callerSite = current.Site
	}
	if spawning {
		f.origin = Spawned
		spawning = false
	}
	f.Wanted = f.Step() || restores[f.number] != nil
	return f
}

// Spawn returns fn, made to count as f's call in whichever goroutine it runs.
func Spawn[F any](f *Frame, fn F) F {
	v := reflect.ValueOf(fn)
	return reflect.MakeFunc(v.Type(), func(args []reflect.Value) []reflect.Value {
		current, spawning = f, true
		if v.Type().IsVariadic() {
			return v.CallSlice(args)
		}
		return v.Call(args)
	}).Interface().(F)
}

// Begin takes the parameters, so many of them, and then the variables of the functions around.
func (f *Frame) Begin(params int, variables ...any) {
	mu.Lock()
	defer mu.Unlock()
	for i, param := range variables[:params] { // the function may assign to it
		given := reflect.New(reflect.TypeOf(param).Elem())
		given.Elem().Set(reflect.ValueOf(param).Elem())
		variables[i] = given.Interface()
	}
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

// Leave notes the end of the call. It must be the function that is deferred.
func (f *Frame) Leave(results ...any) {
	for _, undo := range f.undo {
		undo()
	}
	recording := f.Step()
	current = f.caller
	if !recording && !f.recorded {
		return
	}
	var above [1]uintptr
	runtime.Callers(2, above[:])
	panicked := runtime.FuncForPC(above[0]).Name() == "runtime.gopanic"
	mu.Lock()
	defer mu.Unlock()
	var values []int
	for _, result := range results {
		values = append(values, entry(encode(result)))
	}
	var shared, sums []int
	f.announce(nil, nil)
	if f.origin != Unseen {
		shared = bindings(f.shared)
		sums = hashes(f.shared, f.Funcs)
	}
	event([]int{Return, f.number, f.Site, number(panicked), number(recording)}, values, shared, sums)
}

func number(b bool) int {
	if b {
		return 1
	}
	return 0
}
