//go:build !linux

package confine

func filtered() bool { return false }
