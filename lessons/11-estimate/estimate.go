// Package estimate measures the search tree: exactly if it is small, and by
// random probes if it is too large to search.
package estimate

import "math/rand/v2"

// Profile returns the number of nodes on each level of the search tree for an
// n by n board, from the empty board on level 0 to the solutions on level n.
func Profile(n int) []int {
	// TODO: write Profile.
	return nil
}

// Estimate returns Knuth's estimate of the number of nodes in that tree, the
// root included: the mean of so many probes, at least 1. All its random choices
// come from rng.
func Estimate(n, probes int, rng *rand.Rand) float64 {
	// TODO: write Estimate.
	return 0
}
