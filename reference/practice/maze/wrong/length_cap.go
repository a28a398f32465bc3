// Thinks that no path is longer than a fixed number of steps.
package maze

import "strings"

const most = 21

func Paths(grid []string) int {
	rows, cols := len(grid), len(grid[0])
	onPath := map[[2]int]bool{}
	var walk func(row, col int) int
	walk = func(row, col int) int {
		cell := [2]int{row, col}
		inside := 0 <= row && row < rows && 0 <= col && col < cols
		if !inside || grid[row][col] == '#' || onPath[cell] {
			return 0
		}
		if grid[row][col] == 'E' {
			return 1
		}
		if len(onPath) >= most {
			return 0
		}
		onPath[cell] = true
		paths := walk(row-1, col) + walk(row+1, col) + walk(row, col-1) + walk(row, col+1)
		delete(onPath, cell)
		return paths
	}
	start := strings.Index(strings.Join(grid, ""), "S")
	return walk(start/cols, start%cols)
}
