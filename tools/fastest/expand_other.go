//go:build !amd64

package fastest

// vectorKernel returns nil: there is no vector kernel for this architecture.
func vectorKernel() kernel { return nil }
