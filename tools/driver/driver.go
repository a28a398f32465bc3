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
	redirect()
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
		respond(call)
		for _, call.Choices = range call.Further {
			respond(call)
		}
	}
}

func respond(call wire.Call) {
	if call.Case {
		send(runCase(call))
	} else {
		send(run(call))
	}
}

func run(call wire.Call) wire.Reply {
	fn := objects[call.Func]
	args := arguments(fn.Type(), call)
	given := snapshot(args)
	reply, results := measure(call, func() []reflect.Value { return fn.Call(args) })
	if reply.Kind != wire.Done {
		return reply
	}
	reply.Values = encodeAll(results)
	reply.Arg, reply.Mutated = mutated(given, snapshot(args))
	reply.Before, reply.After = changed()
	reply.Shared = slices.ContainsFunc(results, shared)
	handOver(results)
	return reply
}

// runCase is like run, for a call that is all data.
func runCase(call wire.Call) wire.Reply {
	fn := objects[call.Func]
	g := &gatherer{inPlace: call.InPlace, stop: call.Stop}
	args := caseArguments(fn.Type(), call, g)
	given := g.inputs(args)
	reply, results := measure(call, func() []reflect.Value { return g.drain(fn.Call(args)) })
	reply.Late = g.late
	if reply.Kind != wire.Done {
		return reply
	}
	reply.Values = g.values(args, results)
	reply.Arg, reply.Mutated = mutated(given, g.inputs(args))
	reply.Circular = g.circular
	reply.Shared = slices.ContainsFunc(results, shared)
	reply.Rewrote = rewrote(results)
	return reply
}

// measure does the work of a call, and returns all that there is to say of it but its values.
func measure(call wire.Call, work func() []reflect.Value) (reply wire.Reply, results []reflect.Value) {
	scribbling = call.Scribble
	Racing = call.Racing
	holds = 0
	race = nil

	startCounting(call)
	results, returned := invoke(call, work)
	if !returned {
		return wire.Reply{Kind: wire.Abandoned, Steps: int(Steps), Overhead: Overhead, Goroutines: runtime.NumGoroutine() - 1}, nil
	}
	awaitGoroutines()

	reply = wire.Reply{Kind: wire.Done, Goroutines: runtime.NumGoroutine() - 1, Race: race, Overhead: Overhead}
	reply.Steps, reply.Trace, reply.Crowd = counted()
	return reply, results
}

// invoke does the work. If that panics outside a trial, kata gets the trace before the
// driver dies.
func invoke(call wire.Call, work func() []reflect.Value) (results []reflect.Value, returned bool) {
	if call.Trial {
		return attempt(call, work)
	}
	defer func() {
		if !returned {
			_, trace, _ := counted()
			send(wire.Reply{Kind: wire.Panicked, Trace: trace})
		}
	}()
	return work(), true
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
