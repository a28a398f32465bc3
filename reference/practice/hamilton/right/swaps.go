// Permutes the vertices by swaps, and drops an order at its first missing edge.
package hamilton

func Cycle(n int, edges [][2]int) ([]int, bool) {
	joined := map[[2]int]bool{}
	for _, edge := range edges {
		joined[edge], joined[[2]int{edge[1], edge[0]}] = true, true
	}
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	var fix func(place int) bool
	fix = func(place int) bool {
		if place == n {
			return joined[[2]int{order[n-1], order[0]}]
		}
		for i := place; i < n; i++ {
			order[place], order[i] = order[i], order[place]
			if joined[[2]int{order[place-1], order[place]}] && fix(place+1) {
				return true
			}
			order[place], order[i] = order[i], order[place]
		}
		return false
	}
	ok := fix(1)
	return order, ok
}
