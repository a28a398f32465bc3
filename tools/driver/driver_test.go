package driver

// Package variables are set before init runs, which would confine this process.
var _ = func() bool {
	underTest = true
	return underTest
}()
