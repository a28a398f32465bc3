// Package confine says which protections surround a learner's code on this
// machine. The driver puts them up, and tools/docs/confinement.md explains them.
package confine

import "runtime"

// Protections returns what is active and what is lacking, as a sentence or two
// on one line.
func Protections() string {
	const everywhere = "Solutions run in their own process, with only the allowed imports, an empty environment"
	switch {
	case filtered():
		return everywhere + ", no files, no network, no other programs, and limits on steps, memory and CPU."
	case runtime.GOOS == "linux":
		return everywhere + " and limits on steps, memory and CPU. " +
			"There is no seccomp filter here, so only the import list keeps them from files and the network."
	}
	return everywhere + " and limits on steps and heap size. " +
		"On this system only the import list keeps them from files and the network."
}
