// Searches level by level with a queue, and bounds by the sum of the values that remain.
package knapsack

func Best(weights, values []int, limit int) int {
	rest := make([]int, len(values)+1)
	for i := len(values) - 1; i >= 0; i-- {
		rest[i] = rest[i+1] + values[i]
	}
	type bag struct{ next, weight, value int }
	best := 0
	for queue := []bag{{}}; len(queue) > 0; queue = queue[1:] {
		b := queue[0]
		best = max(best, b.value)
		if b.value+rest[b.next] <= best {
			continue
		}
		if weight := b.weight + weights[b.next]; weight <= limit {
			queue = append(queue, bag{b.next + 1, weight, b.value + values[b.next]})
		}
		queue = append(queue, bag{b.next + 1, b.weight, b.value})
	}
	return best
}
