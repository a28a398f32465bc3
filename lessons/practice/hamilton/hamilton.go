package hamilton

// Cycle returns the n vertices in an order in which an edge joins each to the
// next, and the last to the first. It returns false if there is no such order.
func Cycle(n int, edges [][2]int) ([]int, bool) {
	// TODO: write Cycle.
	return nil, false
}
