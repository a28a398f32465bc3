// Covers the first open cell, on a copy of the board, and lists no options.
package pentomino

func Tilings(board []string, pieces string) int {
	var grid [][]byte
	for _, row := range board {
		grid = append(grid, []byte(row))
	}
	return fill(grid, pieces)
}

func fill(grid [][]byte, pieces string) int {
	for r, row := range grid {
		for c := range row {
			if row[c] == '.' {
				return coverCell(grid, pieces, r, c)
			}
		}
	}
	return 1
}

func coverCell(grid [][]byte, pieces string, r, c int) (ways int) {
	for i, piece := range pieces {
		for _, shape := range Shapes(piece) {
			if fits(grid, shape, r, c) {
				paint(grid, shape, r, c, '#')
				ways += fill(grid, pieces[:i]+pieces[i+1:])
				paint(grid, shape, r, c, '.')
			}
		}
	}
	return ways
}

func fits(grid [][]byte, shape []Cell, r, c int) bool {
	for _, step := range shape {
		y, x := r+step.Row, c+step.Col
		if y >= len(grid) || x < 0 || x >= len(grid[y]) || grid[y][x] != '.' {
			return false
		}
	}
	return true
}

func paint(grid [][]byte, shape []Cell, r, c int, with byte) {
	for _, step := range shape {
		grid[r+step.Row][c+step.Col] = with
	}
}
