// The most naive: copies the tour at each move, and scans all of it for each square that it tries.
package knights

func Tour(rows, cols int, start [2]int) ([][2]int, bool) {
	tour := extend(rows, cols, [][2]int{start})
	return tour, tour != nil
}

func extend(rows, cols int, tour [][2]int) [][2]int {
	if len(tour) == rows*cols {
		return tour
	}
	last := tour[len(tour)-1]
	for _, move := range [][2]int{{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}} {
		next := [2]int{last[0] + move[0], last[1] + move[1]}
		seen := false
		for _, square := range tour {
			if square == next {
				seen = true
			}
		}
		if seen || next[0] < 0 || next[0] >= rows || next[1] < 0 || next[1] >= cols {
			continue
		}
		longer := append([][2]int{}, tour...)
		if whole := extend(rows, cols, append(longer, next)); whole != nil {
			return whole
		}
	}
	return nil
}
