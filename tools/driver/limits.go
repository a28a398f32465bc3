package driver

import (
	"os"
	"runtime"
	"runtime/debug"
)

const (
	maxHeap       = 256 << 20
	maxStack      = 64 << 20
	maxGoroutines = 50_000
)

var (
	overweight bool
	silent     os.File
	loud       os.File // keeps standard error from being collected and closed: crashes go there
)

func limitMemory() {
	debug.SetMaxStack(maxStack)
	debug.SetMemoryLimit(maxHeap * 5 / 4) // or the heap could double before it is weighed again
	weighAfterNextCollection()
}

// weighAfterNextCollection watches the heap without a timer: a pending timer
// would turn off the runtime's detection of deadlocks.
func weighAfterNextCollection() {
	runtime.AddCleanup(new(*int), func(int) {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		if stats.HeapAlloc > maxHeap {
			overweight, Alarm = true, 0
		}
		weighAfterNextCollection()
	}, 0)
}

// checkMemory dies as the runtime would, from the goroutine that is at work.
func checkMemory() {
	if overweight || runtime.NumGoroutine() > maxGoroutines || trial && runtime.NumGoroutine() > trialCrowd {
		print("fatal error: out of memory\n\n", string(debug.Stack()))
		os.Exit(2)
	}
}

// redirect keeps the learner's prints and reads off the pipes to kata. A read fails at once.
func redirect() {
	os.Stdin = nil
	os.Stdout = os.Stderr
	loud = *os.Stderr
	silent = loud
	if closed, err := os.Open(os.DevNull); err == nil && closed.Close() == nil {
		silent = *closed
	}
}

// Loud returns a standard error that never goes quiet.
func Loud() *os.File { return &loud }

// Mute silences standard error, and so leaves only the prints that go to [Loud].
func Mute() { mutePrints() }

// mutePrints makes further prints fail at once. Only the first few are shown,
// and a print in the inner loop must not make right code slow or flood kata.
// It overwrites the File itself, because package log has its own pointer to it.
func mutePrints() { *os.Stderr = silent }

// NeverMute lets every print through from now on.
func NeverMute() {
	silent = loud
	*os.Stderr = loud
}
