package cover

// Count returns the number of ways to choose options so that each item
// from 0 to items-1 is in exactly one of them. The order of choosing does not count.
func Count(items int, options [][]int) int {
	// TODO: write Count.
	return 0
}
