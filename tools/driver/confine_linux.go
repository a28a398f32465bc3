package driver

import "syscall"

// confine has the kernel enforce the limit on memory, which a single huge
// allocation would otherwise pass before the next collection.
func confine() {
	_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: 2 * maxHeap, Max: 2 * maxHeap}) // fails only if it is lower already
}
