package buckets

// Split reports whether the items can be split into k groups of equal sum,
// with each item in exactly one group. The items are positive.
func Split(items []int, k int) bool {
	// TODO: write Split.
	return false
}
