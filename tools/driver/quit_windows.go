package driver

import (
	"os"
	"runtime"
	"syscall"
	"unsafe"

	"eightqueens/tools/internal/run/wire"
)

// awaitQuit stands in for SIGQUIT, which Windows lacks. A thread of the system's
// does the waiting: a goroutine would turn off the runtime's detection of deadlocks.
// Go lets that thread in only once every init function has returned.
func awaitQuit() {
	const forever, once = syscall.INFINITE, 8
	kernel := syscall.NewLazyDLL("kernel32.dll")
	name, _ := syscall.UTF16PtrFromString(wire.QuitEvent(os.Getpid()))
	event, _, _ := kernel.NewProc("CreateEventW").Call(0, 0, 0, uintptr(unsafe.Pointer(name)))
	_, _, _ = kernel.NewProc("RegisterWaitForSingleObject").Call(uintptr(unsafe.Pointer(new(syscall.Handle))), event, syscall.NewCallback(quit), 0, forever, once)
}

// quit says where each goroutine is, as the runtime would, and ends the driver.
func quit(_, _ uintptr) uintptr {
	stacks := make([]byte, 128<<10)
	print("SIGQUIT: quit\n\n", string(stacks[:runtime.Stack(stacks, true)]))
	os.Exit(2)
	return 0
}
