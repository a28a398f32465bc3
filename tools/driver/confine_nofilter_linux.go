//go:build !amd64 && !arm64

package driver

// filterSystemCalls does not know this processor's system calls.
func filterSystemCalls() {}
