// Takes or leaves each item, with only the weight test.
package knapsack

func Best(weights, values []int, limit int) int {
	if len(weights) == 0 {
		return 0
	}
	best := Best(weights[1:], values[1:], limit)
	if weights[0] <= limit {
		best = max(best, values[0]+Best(weights[1:], values[1:], limit-weights[0]))
	}
	return best
}
