// Leaves each item before it takes it, adds up the rest in every call, and explores ties.
package knapsack

func Best(weights, values []int, limit int) int {
	best, weight, value := 0, 0, 0
	var decide func(i int)
	decide = func(i int) {
		if weight > limit {
			return
		}
		if i == len(weights) {
			best = max(best, value)
			return
		}
		hope := value
		for _, v := range values[i:] {
			hope += v
		}
		if hope < best {
			return
		}
		decide(i + 1)
		weight, value = weight+weights[i], value+values[i]
		decide(i + 1)
		weight, value = weight-weights[i], value-values[i]
	}
	decide(0)
	return best
}
