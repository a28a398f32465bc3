// Fills a table with an entry for each weight up to the limit.
package knapsack

func Best(weights, values []int, limit int) int {
	best := make([]int, limit+1)
	for i, weight := range weights {
		for room := limit; room >= weight; room-- {
			best[room] = max(best[room], best[room-weight]+values[i])
		}
	}
	return best[limit]
}
