// The most naive: copies the path at each step, scans it for repeats, and keeps every path.
package maze

func Paths(grid []string) int {
	var all [][][2]int
	for row := range grid {
		for col := range grid[row] {
			if grid[row][col] == 'S' {
				all = extend(grid, [][2]int{{row, col}})
			}
		}
	}
	return len(all)
}

func extend(grid []string, path [][2]int) [][][2]int {
	last := path[len(path)-1]
	if grid[last[0]][last[1]] == 'E' {
		return [][][2]int{path}
	}
	var all [][][2]int
	for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		row, col := last[0]+step[0], last[1]+step[1]
		seen := false
		for _, cell := range path {
			if cell == [2]int{row, col} {
				seen = true
			}
		}
		if seen || row < 0 || row >= len(grid) || col < 0 || col >= len(grid[0]) || grid[row][col] == '#' {
			continue
		}
		longer := append([][2]int{}, path...)
		all = append(all, extend(grid, append(longer, [2]int{row, col}))...)
	}
	return all
}
