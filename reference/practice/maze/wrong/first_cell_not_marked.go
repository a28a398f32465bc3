// The cell where the walk begins is not marked, so a path may cross it again.
package maze

import "strings"

func Paths(grid []string) int {
	type trail struct {
		row, col int
		visited  uint64
	}
	rows, cols := len(grid), len(grid[0])
	exit := strings.IndexByte(strings.Join(grid, ""), 'E')
	stack := []trail{{exit / cols, exit % cols, 0}}
	paths := 0
	for len(stack) > 0 {
		t := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if grid[t.row][t.col] == 'S' {
			paths++
			continue
		}
		for _, step := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			row, col := t.row+step[0], t.col+step[1]
			if row < 0 || row >= rows || col < 0 || col >= cols || grid[row][col] == '#' {
				continue
			}
			if bit := uint64(1) << (row*cols + col); t.visited&bit == 0 {
				stack = append(stack, trail{row, col, t.visited | bit})
			}
		}
	}
	return paths
}
