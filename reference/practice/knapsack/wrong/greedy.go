// Takes what fits, in order of value per weight, and never goes back.
package knapsack

import "sort"

func Best(weights, values []int, limit int) int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	sort.Slice(order, func(a, b int) bool {
		return values[order[a]]*weights[order[b]] > values[order[b]]*weights[order[a]]
	})
	value := 0
	for _, item := range order {
		if weights[item] <= limit {
			limit -= weights[item]
			value += values[item]
		}
	}
	return value
}
