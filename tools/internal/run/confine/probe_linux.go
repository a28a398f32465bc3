package confine

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// filtered reports whether the driver can install its seccomp filter. It offers
// the kernel a filter at a nil address, which only one that takes filters reads.
func filtered() bool {
	_, _, errno := unix.RawSyscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_TSYNC, 0)
	return errno == unix.EFAULT && (runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64")
}
