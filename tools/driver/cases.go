package driver

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"

	"eightqueens/tools/internal/run/wire"
)

// A problem's solution and checks run in a driver of their own, which holds no
// learner's code. This file notes the calls that the checks make.

var (
	checking bool // a check is at work, and not the solution or a validator
	cases    []wire.Case
)

// ExportCheck lets kata run a check, which gives the number of its cases, and then
// fetch those one by one from "case".
func ExportCheck(name string, check func(*rand.Rand)) {
	Export(name, func(rng *rand.Rand) int {
		cases, checking = nil, true
		check(rng)
		return len(cases)
	})
	Export("case", func(i int) wire.Case { return cases[i] })
}

// Checking reports whether a call of the solution, if made now, is a case.
func Checking() bool { return checking }

// Aside makes no call a case until the function that it returns is called.
func Aside() (resume func()) {
	was := checking
	checking = false
	return func() { checking = was }
}

// Record begins a case, and the function that it returns ends it. Both take pointers.
// A callback among the arguments gives way to one that also takes down the answers.
func Record(name string, inPlace []int, pointers ...any) (end func(results ...any)) {
	_, _, line, _ := runtime.Caller(3) // past Record, the wrapper and the solution
	c := wire.Case{Func: name, Line: line}
	g := &gatherer{inPlace: inPlace}
	args := pointees(pointers)
	for _, arg := range args {
		c.Args = append(c.Args, g.encode(arg))
		if arg.Kind() == reflect.Func {
			arg.Set(both(g.callback(arg.Type()), reflect.ValueOf(arg.Interface()), &c.Declined))
		}
	}
	given, start, resume := g.inputs(args), Steps, Aside()
	return func(results ...any) {
		c.Results = g.values(args, g.drain(pointees(results)))
		c.Steps = int(Steps - start)
		c.Mutated = !slices.EqualFunc(given, g.inputs(args), bytes.Equal)
		c.Circular = g.circular
		cases = append(cases, c)
		resume()
	}
}

// both returns a function that calls kata's callback and then the check's, unless that
// is nil. It notes whether the check's ever returns false.
func both(katas, checks reflect.Value, declined *bool) reflect.Value {
	return reflect.MakeFunc(katas.Type(), func(args []reflect.Value) []reflect.Value {
		results := katas.Call(args)
		if !checks.IsNil() {
			for _, more := range checks.Call(args) {
				*declined = *declined || !more.Bool()
			}
		}
		return results
	})
}

func pointees(pointers []any) (values []reflect.Value) {
	for _, p := range pointers {
		values = append(values, reflect.ValueOf(p).Elem())
	}
	return values
}
