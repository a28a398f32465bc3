package memo

// Ways returns the number of ways to put + or - before each item so that they add up to target.
func Ways(items []int, target int) int {
	// TODO: write Ways.
	return 0
}
