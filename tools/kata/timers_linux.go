package main

import (
	"syscall"
	"time"
)

// slackenTimers lets the kernel wake kata and its children up to a millisecond late.
// Each Go program has a thread that wakes every 20 microseconds while it is busy, and
// over a class's thousands of short processes that takes a sixth of the processor.
func slackenTimers() {
	_, _, _ = syscall.AllThreadsSyscall(syscall.SYS_PRCTL, syscall.PR_SET_TIMERSLACK, uintptr(time.Millisecond), 0) // it only saves time
}
