// Counts only the lowest price of all for each worker, and tries the dearest job first.
package bound

import "slices"

func Cheapest(prices [][]int) int {
	n, lowest := len(prices), slices.Min(slices.Concat(prices...))
	orders := make([][]int, n)
	for w, row := range prices {
		for job := range row {
			orders[w] = append(orders[w], job)
		}
		slices.SortFunc(orders[w], func(a, b int) int { return row[b] - row[a] })
	}
	var search func(w, taken, spent, best int) int
	search = func(w, taken, spent, best int) int {
		if spent+(n-w)*lowest > best {
			return best
		} else if w == n {
			return spent
		}
		for _, job := range orders[w] {
			if taken>>job&1 == 0 {
				best = search(w+1, taken|1<<job, spent+prices[w][job], best)
			}
		}
		return best
	}
	return search(0, 0, 0, 1<<40)
}
