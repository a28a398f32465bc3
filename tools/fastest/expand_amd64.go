package fastest

import "golang.org/x/sys/cpu"

// vectorKernel returns the AVX-512 kernel, or nil if this machine lacks the
// instructions for it.
func vectorKernel() kernel {
	if cpu.X86.HasAVX512F && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT {
		return expandAVX512
	}
	return nil
}

// expandAVX512 is the kernel in expand_amd64.s.
//
//go:noescape
func expandAVX512(from, to *stack, next openRow)
