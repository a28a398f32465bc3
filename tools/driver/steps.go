package driver

import (
	"os"
	"runtime"
	"sync"

	"eightqueens/tools/internal/run/wire"
)

const (
	startupBudget = 20_000_000 // for the learner's init functions and variables
	turn          = 16_384     // steps that a goroutine runs before the next has a go
	patience      = 200        // turns without a step, after which the other goroutines count as waiting
)

// At each of its sites, the learner's code adds one to Steps, and calls Note if
// that reaches Alarm.
//
// They need no lock, which would triple the cost of a step. kata runs a driver on
// one core and without preemption, so goroutines change places only at function
// calls. That also keeps the number of cores out of every verdict.
var (
	Steps int64
	Alarm int64
)

var (
	meter                sync.Mutex // guards the rest
	budget, traced       int64
	turnLength, turnEnds int64
	gate, waiting, crowd int
	trace, last          []wire.Event
)

// Note records a step if it is wanted, and ends the driver when the budget is
// spent. It exits rather than panics, because a panic could be recovered.
func Note(site int, args ...any) {
	checkMemory()
	if trial && hopeless() {
		panic(over)
	}
	meter.Lock()
	now := Steps
	if now > budget {
		last = append(last, observe(site, args))
		if len(last) == wire.LastSteps {
			send(wire.Reply{Kind: wire.Exhausted, Steps: int(budget), Trace: trace, Last: last})
			os.Exit(1)
		}
	} else if now <= traced {
		trace = append(trace, observe(site, args))
	}
	held, turnOver := gate != 0 && site == gate, now >= turnEnds
	if turnOver {
		turnEnds = now + turnLength
		mutePrints()
	}
	setAlarm(now)
	meter.Unlock()

	if held {
		wait()
	} else if turnOver {
		EndTurn(runtime.Gosched)
	}
}

// EndTurn is called every few thousand steps. A harness that replaces it has to call
// yield, which lets the other goroutines run.
var EndTurn = func(yield func()) { yield() }

func setAlarm(now int64) {
	if now < traced || gate != 0 {
		Alarm = 0
	} else {
		Alarm = min(turnEnds, budget+1)
	}
}

func startCounting(call wire.Call) {
	meter.Lock()
	defer meter.Unlock()
	budget = int64(call.Budget)
	traced = int64(call.Trace)
	gate = call.Gate
	trial = call.Trial
	turnLength = turn
	if trial {
		turnLength = trialTurn
	}
	trace = nil
	last = nil
	crowd = 0
	Steps = 0
	Overhead = 0
	turnEnds = turnLength
	setAlarm(0)
	if gate != 0 || Racing || trial {
		mutePrints() // a goroutine that is inside a write would be late for the gate
	}
}

func counted() (int, []wire.Event, int) {
	meter.Lock()
	defer meter.Unlock()
	return int(Steps), trace, crowd
}

// wait holds a goroutine at the gate until every other that can get there has.
// So the size of the crowd shows what the code allows, not what luck brought.
func wait() {
	meter.Lock()
	waiting++
	crowd = max(crowd, waiting)
	meter.Unlock()
	awaitGoroutines()
	meter.Lock()
	waiting--
	meter.Unlock()
}

// awaitGoroutines lets the learner's goroutines run until all have ended or are waiting,
// so that their steps count toward this call however busy the machine is.
func awaitGoroutines() {
	for quiet := 0; quiet < patience && runtime.NumGoroutine() > 1; quiet++ {
		before := Steps
		Overhead += yieldOverhead
		runtime.Gosched()
		if Steps != before {
			quiet = 0
		}
	}
}
