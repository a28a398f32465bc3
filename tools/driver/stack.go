package driver

import (
	"runtime"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/run/wire"
)

// A frame is a place in a function.
type frame struct{ function, where string }

var (
	frames      = map[uintptr]frame{}
	generations = map[string]int{} // by goroutine id
	stackText   [64 << 10]byte
)

// Testing says that package testing makes the calls, from goroutines of its own.
var Testing bool

// observe describes the step that called Note.
func observe(site int, args []any) wire.Event {
	Overhead += eventOverhead
	var buffer [wire.MaxDepth]uintptr
	stack := buffer[:runtime.Callers(3, buffer[:])] // skip Callers, observe and Note
	event := wire.Event{Site: site, Depth: len(stack), Nest: generation(), Caller: frameAt(stack[1]).where}
	function := frameAt(stack[0]).function
	for _, pc := range stack {
		if frameAt(pc).function == function {
			event.Nest++
		}
	}
	for _, arg := range args {
		values, _ := arg.([]int)
		if value, ok := arg.(int); ok {
			values = []int{value}
		}
		event.Args = append(event.Args, slices.Clone(values[:min(len(values), 32)]))
	}
	return event
}

func frameAt(pc uintptr) frame {
	if _, ok := frames[pc]; !ok {
		f, _ := runtime.CallersFrames([]uintptr{pc}).Next()
		frames[pc] = frame{f.Function, strings.TrimPrefix(f.File, "./") + ":" + strconv.Itoa(f.Line)}
	}
	return frames[pc]
}

// generation returns how many goroutines, each started by the one before, lead
// to this one. A function that starts itself with "go" recurses as surely as
// one that calls itself.
func generation() int {
	if runtime.NumGoroutine() == 1 || Testing {
		return 0
	}
	Overhead += stackOverhead
	text := string(stackText[:runtime.Stack(stackText[:], false)])
	id, _, _ := strings.Cut(strings.TrimPrefix(text, "goroutine "), " ")
	if _, creator, ok := strings.Cut(text, " in goroutine "); ok {
		parent, _, _ := strings.Cut(creator, "\n")
		generations[strings.Clone(id)] = generations[parent] + 1
	}
	return generations[id]
}
