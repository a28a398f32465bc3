// Has only the simplest bound.
package bound

func Cheapest(prices [][]int) int {
	best := 1 << 40
	taken := make([]bool, len(prices))
	var assign func(worker, spent int)
	assign = func(worker, spent int) {
		if spent >= best {
			return
		}
		if worker == len(prices) {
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
