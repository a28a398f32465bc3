// Has a stack of open branches, and bounds by the lowest price of each job that is left.
package bound

func Cheapest(prices [][]int) int {
	n := len(prices)
	type branch struct{ worker, taken, spent int }
	best := -1
	for open := []branch{{}}; len(open) > 0; {
		b := open[len(open)-1]
		open = open[:len(open)-1]
		hope := b.spent
		for job := range n {
			if b.taken>>job&1 == 0 {
				least := prices[0][job]
				for _, row := range prices {
					least = min(least, row[job])
				}
				hope += least
			}
		}
		if best >= 0 && hope >= best {
			continue
		}
		if b.worker == n {
			best = b.spent
		}
		for job := range n {
			if b.taken>>job&1 == 0 {
				open = append(open, branch{b.worker + 1, b.taken | 1<<job, b.spent + prices[b.worker][job]})
			}
		}
	}
	return best
}
