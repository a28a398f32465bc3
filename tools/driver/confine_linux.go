package driver

import (
	"os"
	"strconv"
	"strings"
	"syscall"
)

const (
	maxMemory           = 2 * maxHeap
	maxProcessorSeconds = 300 // a last backstop; kata stops a call long before
)

// confine has the kernel keep the learner's code to computing. A guard that
// this kernel lacks is left out; package confine says which are active.
func confine() {
	limit(syscall.RLIMIT_DATA, maxMemory) // one huge allocation would come before the next collection
	limit(syscall.RLIMIT_CPU, maxProcessorSeconds)
	limit(syscall.RLIMIT_CORE, 0)
	requireRoom()
	limitAddresses()
	prctl(syscall.PR_SET_PDEATHSIG, uintptr(syscall.SIGKILL)) // die with kata
	filterSystemCalls()
}

// requireRoom ends the driver if package variables have taken the memory
// already: the kernel laid them out before there was a limit.
func requireRoom() {
	room, err := syscall.Mmap(-1, 0, maxHeap/16, syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON)
	overweight = err != nil || syscall.Munmap(room) != nil
	checkMemory()
}

// limitAddresses closes a gap in the limit on data. Go reserves addresses first
// and maps memory over them, and the kernel counts that only afterwards.
func limitAddresses() {
	const arena = 64 << 20 // reserved for the heap already, and not yet in use
	statm, _ := os.ReadFile("/proc/self/statm")
	if pages := strings.Fields(string(statm)); len(pages) > 5 {
		all, _ := strconv.Atoi(pages[0])
		data, _ := strconv.Atoi(pages[5])
		limit(syscall.RLIMIT_AS, uint64((all-data)*os.Getpagesize())+maxMemory-arena)
	}
}

func limit(resource int, most uint64) {
	_ = syscall.Setrlimit(resource, &syscall.Rlimit{Cur: most, Max: most}) // fails only if it is lower already
}

func prctl(option, value uintptr) {
	_, _, _ = syscall.RawSyscall6(syscall.SYS_PRCTL, option, value, 0, 0, 0, 0)
}
