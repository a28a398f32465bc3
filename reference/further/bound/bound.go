package bound

import (
	"math"
	"slices"
)

// Cheapest returns the lowest total for which each worker does one job, and each job
// is done. Worker w asks prices[w][j] for job j.
func Cheapest(prices [][]int) int {
	n := len(prices)
	// The workers from w on cost at least atLeast[w], whichever jobs they get.
	atLeast := make([]int, n+1)
	for w, row := range slices.Backward(prices) {
		atLeast[w] = atLeast[w+1] + slices.Min(row)
	}
	best := math.MaxInt
	taken := make([]bool, n)
	var assign func(worker, spent int)
	assign = func(worker, spent int) {
		if spent+atLeast[worker] >= best {
			return
		}
		if worker == n {
			best = spent
			return
		}
		for job, price := range prices[worker] {
			if !taken[job] {
				taken[job] = true
				assign(worker+1, spent+price)
				taken[job] = false
			}
		}
	}
	assign(0, 0)
	return best
}
