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
func Record(name string, args ...any) (end func(results ...any)) {
	_, _, line, _ := runtime.Caller(3) // past Record, the wrapper and the solution
	given, start, resume := pointees(args), Steps, Aside()
	return func(results ...any) {
		cases = append(cases, wire.Case{
			Func: name, Args: given, Results: pointees(results), Steps: int(Steps - start), Line: line,
			Mutated: !slices.EqualFunc(given, pointees(args), bytes.Equal),
		})
		resume()
	}
}

func pointees(pointers []any) (encoded [][]byte) {
	for _, p := range pointers {
		encoded = append(encoded, wire.Encode(reflect.ValueOf(p).Elem()))
	}
	return encoded
}
