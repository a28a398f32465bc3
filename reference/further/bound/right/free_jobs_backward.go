// Goes from the last worker and the last job, and works out a tighter bound at each call.
package bound

func Cheapest(prices [][]int) int {
	best := 1 << 40
	search(prices, make([]bool, len(prices)), 0, &best)
	return best
}

func search(rows [][]int, taken []bool, spent int, best *int) {
	hope := spent
	for _, row := range rows {
		least := 1 << 30
		for job, price := range row {
			if !taken[job] && price < least {
				least = price
			}
		}
		hope += least
	}
	if hope > *best {
		return
	}
	last := len(rows) - 1
	if last < 0 {
		*best = spent
		return
	}
	for job := len(taken) - 1; job >= 0; job-- {
		if !taken[job] {
			taken[job] = true
			search(rows[:last], taken, spent+rows[last][job], best)
			taken[job] = false
		}
	}
}
