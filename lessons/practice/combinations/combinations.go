package combinations

// Choose returns every team of k different numbers from 1 to n, where 1 <= k <= n.
// Each team is in ascending order. The teams come in any order, each once.
func Choose(n, k int) [][]int {
	// TODO: write Choose.
	return nil
}
