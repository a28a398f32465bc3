// Package subsetsum finds the ways to make a total out of some items.
package subsetsum

// Subsets returns each distinct selection of items that adds up to target once,
// in any order. The items are positive, and each is used at most once.
// It abandons a selection as soon as that overshoots the target.
func Subsets(items []int, target int) [][]int {
	// TODO: write Subsets.
	return nil
}
