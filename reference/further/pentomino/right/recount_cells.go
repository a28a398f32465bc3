// Keeps only what is covered, and counts each cell's options anew in every call, from the last cell.
package pentomino

import "slices"

func Tilings(board []string, pieces string) int {
	number := map[Cell]int{}
	for r, row := range board {
		for c := range row {
			if row[c] == '.' {
				number[Cell{r, c}] = len(number)
			}
		}
	}
	byItem := make([][][]int, len(number)+len(pieces))
	for p, piece := range pieces {
		for _, shape := range Shapes(piece) {
			for at := range number {
				option := []int{len(number) + p}
				for _, step := range shape {
					if n, ok := number[Cell{at.Row + step.Row, at.Col + step.Col}]; ok {
						option = append(option, n)
					}
				}
				for i := 0; i < len(option) && len(option) == 6; i++ {
					byItem[option[i]] = append(byItem[option[i]], option)
				}
			}
		}
	}
	covered := make([]bool, len(byItem))
	var count func() int
	count = func() (ways int) {
		var best [][]int
		found := false
		for cell, options := range slices.Backward(byItem[:len(number)]) {
			if covered[cell] {
				continue
			}
			var free [][]int
			for _, option := range options {
				if !slices.ContainsFunc(option, func(item int) bool { return covered[item] }) {
					free = append(free, option)
				}
			}
			if !found || len(free) < len(best) {
				best, found = free, true
			}
		}
		if !found {
			return 1
		}
		for _, option := range best {
			for _, item := range option {
				covered[item] = true
			}
			ways += count()
			for _, item := range option {
				covered[item] = false
			}
		}
		return ways
	}
	return count()
}
