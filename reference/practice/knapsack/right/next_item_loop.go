// Loops over the next item to take, from the cheapest up, and bounds once in each call.
package knapsack

import "sort"

func Best(weights, values []int, limit int) int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	sort.Slice(order, func(a, b int) bool { return values[order[a]] < values[order[b]] })
	var extend func(rest []int, room, value, best int) int
	extend = func(rest []int, room, value, best int) int {
		hope := value
		for _, item := range rest {
			hope += values[item]
		}
		if hope < best {
			return best
		}
		best = max(best, value)
		for i, item := range rest {
			if weights[item] <= room {
				best = extend(rest[i+1:], room-weights[item], value+values[item], best)
			}
		}
		return best
	}
	return extend(order, limit, 0, 0)
}
