// The most naive: lists whole paths, each a fresh copy, and reads a path only when it is as long as the word.
package wordsearch

import "slices"

func Exists(grid []string, word string) bool {
	for row := range grid {
		for col := range grid[row] {
			if extend(grid, word, [][2]int{{row, col}}) {
				return true
			}
		}
	}
	return false
}

func extend(grid []string, word string, path [][2]int) bool {
	if len(path) == len(word) {
		text := ""
		for _, cell := range path {
			text += string(grid[cell[0]][cell[1]])
		}
		return text == word
	}
	last := path[len(path)-1]
	for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		row, col := last[0]+step[0], last[1]+step[1]
		if row < 0 || row >= len(grid) || col < 0 || col >= len(grid[0]) {
			continue
		}
		next := [2]int{row, col}
		if !slices.Contains(path, next) && extend(grid, word, append(slices.Clone(path), next)) {
			return true
		}
	}
	return false
}
