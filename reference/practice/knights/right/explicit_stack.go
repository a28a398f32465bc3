// A loop with no recursion, which keeps for each square of the tour how many moves it has tried.
package knights

func Tour(rows, cols int, start [2]int) ([][2]int, bool) {
	down := []int{1, 1, -1, -1, 2, 2, -2, -2}
	across := []int{2, -2, 2, -2, 1, -1, 1, -1}
	visited := make([]bool, rows*cols)
	visited[start[0]*cols+start[1]] = true
	tour, tried := [][2]int{start}, []int{0}
	for len(tour) > 0 && len(tour) < rows*cols {
		top := len(tour) - 1
		row, col, move := tour[top][0], tour[top][1], tried[top]
		if move == len(down) {
			visited[row*cols+col] = false
			tour, tried = tour[:top], tried[:top]
			continue
		}
		tried[top]++
		row, col = row+down[move], col+across[move]
		if row >= 0 && row < rows && col >= 0 && col < cols && !visited[row*cols+col] {
			visited[row*cols+col] = true
			tour, tried = append(tour, [2]int{row, col}), append(tried, 0)
		}
	}
	return tour, len(tour) > 0
}
