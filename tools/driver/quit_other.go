//go:build !windows

package driver

// awaitQuit has nothing to do: on SIGQUIT, the runtime says where each goroutine is.
func awaitQuit() {}
