package build

import "golang.org/x/sys/unix"

// limitTool has the kernel hold a running tool to its limits, if it can.
func limitTool(pid int) {
	for resource, most := range map[int]uint64{unix.RLIMIT_DATA: toolMemory, unix.RLIMIT_CPU: uint64(toolTime.Seconds())} {
		_ = unix.Prlimit(pid, resource, &unix.Rlimit{Cur: most, Max: most}, nil)
	}
}
