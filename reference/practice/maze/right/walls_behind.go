// A struct with a counter, which builds a wall on each cell of the path in its own copy of the grid.
package maze

type walker struct {
	cells [][]byte
	paths int
}

func Paths(grid []string) int {
	var w walker
	for _, line := range grid {
		w.cells = append(w.cells, []byte(line))
	}
	for row, line := range grid {
		for col, cell := range line {
			if cell == 'S' {
				w.enter(row, col)
			}
		}
	}
	return w.paths
}

func (w *walker) enter(row, col int) {
	if row < 0 || row >= len(w.cells) || col < 0 || col >= len(w.cells[row]) {
		return
	}
	switch cell := w.cells[row][col]; cell {
	case 'E':
		w.paths++
	case 'S', '.':
		w.cells[row][col] = '#'
		w.enter(row, col+1)
		w.enter(row+1, col)
		w.enter(row, col-1)
		w.enter(row-1, col)
		w.cells[row][col] = cell
	}
}
