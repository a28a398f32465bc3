package subsets

// All returns each different subset of the items once. Equal items cannot be told apart.
// The subsets, and the items in each, may come in any order.
func All(items []int) [][]int {
	// TODO: write All.
	return nil
}
