// Covers each cell once, but lets a piece be used again.
package pentomino

import "maps"

func Tilings(board []string, pieces string) int {
	open := map[Cell]bool{}
	for r, row := range board {
		for c := range row {
			if row[c] == '.' {
				open[Cell{r, c}] = true
			}
		}
	}
	return fill(open, pieces)
}

func fill(open map[Cell]bool, pieces string) (ways int) {
	if len(open) == 0 {
		return 1
	}
	first := Cell{99, 99}
	for cell := range open {
		if cell.Row < first.Row || cell.Row == first.Row && cell.Col < first.Col {
			first = cell
		}
	}
	for _, piece := range pieces {
		for _, shape := range Shapes(piece) {
			left := maps.Clone(open)
			for _, step := range shape {
				delete(left, Cell{first.Row + step.Row, first.Col + step.Col})
			}
			if len(left) == len(open)-5 {
				ways += fill(left, pieces)
			}
		}
	}
	return ways
}
