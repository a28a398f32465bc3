//go:build !amd64

package fastest

// vectorKernels returns nil twice: this architecture has no vector kernel.
func vectorKernels() (narrow kernel[uint16], wide kernel[uint32]) { return nil, nil }
