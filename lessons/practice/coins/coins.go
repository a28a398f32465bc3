package coins

// Ways returns every way to pay a positive amount exactly, as a list of coins.
// The coins are positive and distinct, and each may be used many times. Each way
// comes once. The ways, and the coins in each, may be in any order.
// It leaves coins unchanged.
func Ways(coins []int, amount int) [][]int {
	// TODO: write Ways.
	return nil
}
