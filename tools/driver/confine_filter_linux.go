//go:build amd64 || arm64

package driver

import (
	"runtime"
	"syscall"
	"unsafe"
)

// harmless lists what Go's runtime asks of the kernel once it is running. None
// of it opens anything, so the three pipes to kata are all that the driver has.
var harmless = []uint32{
	syscall.SYS_READ, syscall.SYS_WRITE, syscall.SYS_CLOSE, syscall.SYS_EXIT, syscall.SYS_EXIT_GROUP,
	// Memory.
	syscall.SYS_MMAP, syscall.SYS_MUNMAP, syscall.SYS_MPROTECT, syscall.SYS_MADVISE, syscall.SYS_MINCORE,
	// Threads.
	syscall.SYS_FUTEX, syscall.SYS_SCHED_YIELD, syscall.SYS_SCHED_GETAFFINITY, syscall.SYS_GETPID, syscall.SYS_GETTID,
	// Signals.
	syscall.SYS_RT_SIGACTION, syscall.SYS_RT_SIGPROCMASK, syscall.SYS_RT_SIGRETURN, syscall.SYS_SIGALTSTACK, syscall.SYS_RESTART_SYSCALL,
	// Clocks and timers.
	syscall.SYS_CLOCK_GETTIME, syscall.SYS_GETTIMEOFDAY, syscall.SYS_NANOSLEEP, syscall.SYS_CLOCK_NANOSLEEP,
	syscall.SYS_EPOLL_CREATE1, syscall.SYS_EPOLL_CTL, syscall.SYS_EPOLL_PWAIT, syscall.SYS_EVENTFD2,
}

// From the kernel's seccomp.h and prctl.h.
const (
	noNewPrivileges = 38
	setFilter       = 1
	allThreads      = 1

	numberField, archField, firstArgumentField = 0, 4, 16

	allow  = 0x7fff0000
	refuse = 0x00050000 | uint32(syscall.ENOSYS) // as an old kernel would, so a newer runtime falls back
)

// filterSystemCalls installs a seccomp filter on every thread, for good.
func filterSystemCalls() {
	var arch, seccomp, getrandom uint32 = 0xc000003e, 317, 318
	if runtime.GOARCH == "arm64" {
		arch = 0xc00000b7
		seccomp = 277
		getrandom = 278
	}
	const equals, hasBit = syscall.BPF_JEQ, syscall.BPF_JSET
	program := []syscall.SockFilter{load(archField), unless(equals, arch, 1), skip(1), answer(refuse), load(numberField)}
	for _, call := range append(harmless, getrandom) {
		program = append(program, unless(equals, call, 1), answer(allow))
	}
	allowIf := func(call uint32, test uint16, firstArgument uint32) {
		program = append(program, unless(equals, call, 4),
			load(firstArgumentField), unless(test, firstArgument, 1), answer(allow), answer(refuse))
	}
	allowIf(syscall.SYS_CLONE, hasBit, syscall.CLONE_THREAD)      // a thread, not a process
	allowIf(syscall.SYS_TGKILL, equals, uint32(syscall.Getpid())) // a signal to itself
	program = append(program, answer(refuse))

	prctl(noNewPrivileges, 1)
	filter := syscall.SockFprog{Len: uint16(len(program)), Filter: &program[0]}
	_, _, _ = syscall.RawSyscall(uintptr(seccomp), setFilter, allThreads, uintptr(unsafe.Pointer(&filter)))
}

func load(field uint32) syscall.SockFilter {
	return syscall.SockFilter{Code: syscall.BPF_LD | syscall.BPF_W | syscall.BPF_ABS, K: field}
}

// unless skips n instructions unless what was loaded passes the test against value.
func unless(test uint16, value uint32, n uint8) syscall.SockFilter {
	return syscall.SockFilter{Code: syscall.BPF_JMP | test, K: value, Jf: n}
}

func skip(n uint32) syscall.SockFilter {
	return syscall.SockFilter{Code: syscall.BPF_JMP | syscall.BPF_JA, K: n}
}

func answer(action uint32) syscall.SockFilter {
	return syscall.SockFilter{Code: syscall.BPF_RET, K: action}
}
