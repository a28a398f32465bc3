//go:build !windows

package remote

import (
	"os"
	"syscall"
)

// quit has a driver say where each goroutine is, and end.
func quit(driver *os.Process) error { return driver.Signal(syscall.SIGQUIT) }
