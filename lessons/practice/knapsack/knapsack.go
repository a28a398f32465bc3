package knapsack

// Best returns the highest total value of items that together weigh at most limit.
// Item i weighs weights[i], is worth values[i], and may be taken once.
func Best(weights, values []int, limit int) int {
	// TODO: write Best.
	return 0
}
