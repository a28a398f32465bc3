// Gives up after a fixed number of moves.
package knights

const most = 10000

func Tour(rows, cols int, start [2]int) ([][2]int, bool) {
	moves := [][2]int{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}
	var tour [][2]int
	visited := map[[2]int]bool{}
	free := func(square [2]int) bool {
		row, col := square[0], square[1]
		return 0 <= row && row < rows && 0 <= col && col < cols && !visited[square]
	}
	calls := 0
	var visit func(square [2]int) bool
	visit = func(square [2]int) bool {
		calls++
		if calls > most {
			return false
		}
		tour, visited[square] = append(tour, square), true
		if len(tour) == rows*cols {
			return true
		}
		for _, move := range moves {
			next := [2]int{square[0] + move[0], square[1] + move[1]}
			if free(next) && visit(next) {
				return true
			}
		}
		tour, visited[square] = tour[:len(tour)-1], false
		return false
	}
	if !visit(start) {
		return nil, false
	}
	return tour, true
}
