// Package permutations lists the orderings of some items.
package permutations

// Permutations returns each distinct ordering of items once, in any order.
// Equal items cost no repeated work.
func Permutations(items []int) [][]int {
	// TODO: write Permutations.
	return nil
}
