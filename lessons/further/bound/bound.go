package bound

// You can use all that is in given.go. Changes to that file do not count.

// Cheapest returns the lowest total for which each worker does one job, and each job
// is done. Worker w asks prices[w][j] for job j.
func Cheapest(prices [][]int) int {
	// TODO: write Cheapest.
	return 0
}
