package counter

import (
	"reflect"

	"eightqueens/tools/internal/run/recorder"
)

// Calls are compared until one of these limits is met, which bound the memory and the time.
const (
	maxStates = 900_000
	maxHeld   = 50_000
	maxParts  = 50_000_000
)

// Comparing reports whether calls are still compared. If so, a call hands each of its
// variables to [Add], and then calls [Compare].
var Comparing bool

var (
	hasher  recorder.Hasher
	globals []reflect.Value
	states  map[uint64]struct{}
	slots   []slot

	state   uint64 // of the call in hand
	unknown bool   // a part of that could not be hashed
)

// A slot holds a copy of one variable, so that the variable itself need not live on the heap.
type slot struct {
	pointer any
	value   reflect.Value
}

func startComparing(variables []any) {
	Comparing = true
	hasher = recorder.Hasher{Room: maxParts, Ignored: plan.Ignored}
	states = map[uint64]struct{}{}
	globals = nil
	for _, pointer := range variables {
		globals = append(globals, reflect.ValueOf(pointer).Elem())
	}
}

// Add makes a variable a part of the call's state. Each has a number of its own. It returns true.
func Add[T any](number int, variable T) bool {
	for number >= len(slots) {
		slots = append(slots, slot{})
	}
	pointer, ok := slots[number].pointer.(*T)
	if !ok {
		pointer = new(T)
		slots[number] = slot{pointer, reflect.ValueOf(pointer).Elem()}
	}
	*pointer = variable
	add(slots[number].value)
	return true
}

func add(v reflect.Value) {
	sum, whole := hasher.Hash(v)
	state = recorder.Mix(state, sum)
	unknown = unknown || !whole
}

// Compare counts the call as a repeat if an earlier one of the function had its state. It returns true.
func Compare(function int) bool {
	for _, v := range globals {
		add(v)
	}
	if !unknown {
		before := len(states)
		states[recorder.Mix(state, uint64(function))] = struct{}{}
		report.Compared++
		report.Repeats += before + 1 - len(states)
	}
	state = 0
	unknown = false
	Comparing = len(states) < maxStates && hasher.Room > 0 && recorder.Held() < maxHeld
	if !Comparing {
		states = nil
	}
	return true
}
