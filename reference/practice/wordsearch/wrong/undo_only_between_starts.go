// The used cells are freed for each new start, but not after a wrong turn.
package wordsearch

func Exists(grid []string, word string) bool {
	rows, cols := len(grid), len(grid[0])
	used := map[[2]int]bool{}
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
		used[cell] = true
		found := trace(row-1, col, rest[1:]) || trace(row+1, col, rest[1:]) ||
			trace(row, col-1, rest[1:]) || trace(row, col+1, rest[1:])
		return found
	}
	for row := range rows {
		for col := range cols {
			clear(used)
			if trace(row, col, word) {
				return true
			}
		}
	}
	return false
}
