// Package driver is the program that the learner's code runs in. It takes calls
// from kata on standard input and returns what the learner's code answered.
// It knows no expected value and gives no verdict.
//
// kata never imports this package. It carries the source, and links it with
// each submission.
package driver

import (
	"bufio"
	"math"
	"os"
	"reflect"
	"runtime"
	"slices"
	"sync"

	"eightqueens/tools/internal/run/wire"
)

var (
	in   = bufio.NewReader(os.Stdin)
	out  = bufio.NewWriter(os.Stdout)
	pipe sync.Mutex // guards in and out: the learner's goroutines may call back

	objects = map[string]reflect.Value{} // all that kata may refer to, by name

	underTest bool // this is the package's own test, which starts drivers and is not one
)

// init runs before any of the learner's code, which imports this package.
func init() {
	if underTest {
		return
	}
	redirectPrints()
	limitMemory()
	confine()
	awaitQuit()
	startCounting(wire.Call{Budget: startupBudget})
	send(wire.Reply{Kind: wire.Hello})
}

// Export lets kata call fn by name.
func Export(name string, fn any) { objects[name] = reflect.ValueOf(fn) }

// ExportError lets kata tell an error variable from other errors.
func ExportError(name string, variable *error) { wire.NameError(name, variable) }

// Serve answers calls until kata hangs up.
func Serve() {
	for {
		var call wire.Call
		receive(&call)
		send(run(call))
	}
}

func run(call wire.Call) wire.Reply {
	fn := objects[call.Func]
	args := arguments(fn.Type(), call)
	given := snapshot(args)
	scribbling = call.Scribble
	Racing = call.Racing
	holds = 0
	race = nil

	startCounting(call)
	results, returned := invoke(call, fn, args)
	if !returned {
		return wire.Reply{Kind: wire.Abandoned, Steps: int(Steps), Overhead: Overhead, Goroutines: runtime.NumGoroutine() - 1}
	}
	awaitGoroutines()

	reply := wire.Reply{Kind: wire.Done, Values: encodeAll(results), Goroutines: runtime.NumGoroutine() - 1, Race: race, Overhead: Overhead}
	reply.Steps, reply.Trace, reply.Crowd = counted()
	reply.Arg, reply.Mutated = mutated(args, given)
	reply.Before, reply.After = changed()
	handOver(results)
	reply.Shared = slices.ContainsFunc(results, shared)
	reply.Rewrote = call.Case && rewrote(results, reply.Values)
	return reply
}

// invoke calls fn. If that panics outside a trial, kata gets the trace before the
// driver dies.
func invoke(call wire.Call, fn reflect.Value, args []reflect.Value) (results []reflect.Value, returned bool) {
	if call.Trial {
		return attempt(call, fn, args)
	}
	defer func() {
		if !returned {
			_, trace, _ := counted()
			send(wire.Reply{Kind: wire.Panicked, Trace: trace})
		}
	}()
	return fn.Call(args), true
}

func send(reply wire.Reply) {
	pipe.Lock()
	defer pipe.Unlock()
	wire.Send(out, reply)
	must(out.Flush())
}

func receive(message any) {
	_, err := wire.Receive(in, message, math.MaxInt)
	must(err)
}

// must ends the driver when the pipe fails, which means that kata is gone.
func must(err error) {
	if err != nil {
		os.Exit(1)
	}
}
