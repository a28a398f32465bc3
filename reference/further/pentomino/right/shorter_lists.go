// Builds a new list of options for each call, and counts in one pass over it.
package pentomino

func Tilings(board []string, pieces string) int {
	open := map[int]bool{}
	var options [][]int
	for p, piece := range pieces {
		open[-1-p] = true
		for r, row := range board {
			for c := range row {
				if row[c] == '.' {
					open[100*r+c] = true
				}
				for _, shape := range Shapes(piece) {
					option := []int{-1 - p}
					for _, step := range shape {
						y, x := r+step.Row, c+step.Col
						if y < len(board) && x >= 0 && x < len(row) && board[y][x] == '.' {
							option = append(option, 100*y+x)
						}
					}
					if len(option) == 6 {
						options = append(options, option)
					}
				}
			}
		}
	}
	var items []int
	for item := range open {
		items = append(items, item)
	}
	return count(items, options)
}

func count(items []int, options [][]int) (ways int) {
	if len(items) == 0 {
		return 1
	}
	sizes := map[int]int{}
	for _, option := range options {
		for _, item := range option {
			sizes[item]++
		}
	}
	best := items[0]
	for _, item := range items {
		if sizes[item] <= sizes[best] {
			best = item
		}
	}
	for _, option := range options {
		if !has(option, best) {
			continue
		}
		var open []int
		for _, item := range items {
			if !has(option, item) {
				open = append(open, item)
			}
		}
		var left [][]int
		for _, other := range options {
			if !overlap(option, other) {
				left = append(left, other)
			}
		}
		ways += count(open, left)
	}
	return ways
}

func has(option []int, item int) bool {
	for _, its := range option {
		if its == item {
			return true
		}
	}
	return false
}

func overlap(a, b []int) bool {
	for _, item := range a {
		if has(b, item) {
			return true
		}
	}
	return false
}
