// From each start, tries a cell for one letter of the word only a few times.
package wordsearch

const most = 4

func Exists(grid []string, word string) bool {
	rows, cols := len(grid), len(grid[0])
	used := map[[2]int]bool{}
	steps := [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}
	tries := map[[3]int]int{}
	var trace func(row, col int, rest string) bool
	trace = func(row, col int, rest string) bool {
		if rest == "" {
			return true
		}
		cell := [2]int{row, col}
		inside := 0 <= row && row < rows && 0 <= col && col < cols
		if !inside || used[cell] || grid[row][col] != rest[0] {
			return false
		}
		state := [3]int{row, col, len(rest)}
		tries[state]++
		if tries[state] > most {
			return false
		}
		used[cell] = true
		found := false
		for _, step := range steps {
			found = found || trace(row+step[0], col+step[1], rest[1:])
		}
		used[cell] = false
		return found
	}
	for row := range rows {
		for col := range cols {
			clear(tries)
			if trace(row, col, word) {
				return true
			}
		}
	}
	return false
}
