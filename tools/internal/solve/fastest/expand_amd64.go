package fastest

import "golang.org/x/sys/cpu"

// vectorKernels returns the AVX-512 kernels for masks of 16 and of 32 bits.
// Each is nil if this machine lacks the instructions for it.
func vectorKernels() (narrow kernel[uint16], wide kernel[uint32]) {
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT {
		wide = expandWide
		if cpu.X86.HasAVX512VBMI2 {
			narrow = expandNarrow
		}
	}
	return narrow, wide
}

// The kernels are in expand_amd64.s.

//go:noescape
func expandNarrow(from, to *stack[uint16], below *view)

//go:noescape
func expandWide(from, to *stack[uint32], below *view)
