//go:build !linux

package driver

// confine has no help from the kernel here.
func confine() {}
