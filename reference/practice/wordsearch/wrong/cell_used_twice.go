// Nothing stops a trail from using a cell again.
package wordsearch

func Exists(grid []string, word string) bool {
	rows, cols := len(grid), len(grid[0])
	var trace func(row, col int, rest string) bool
	trace = func(row, col int, rest string) bool {
		if rest == "" {
			return true
		}
		inside := 0 <= row && row < rows && 0 <= col && col < cols
		if !inside || grid[row][col] != rest[0] {
			return false
		}
		found := trace(row-1, col, rest[1:]) || trace(row+1, col, rest[1:]) ||
			trace(row, col-1, rest[1:]) || trace(row, col+1, rest[1:])
		return found
	}
	for row := range rows {
		for col := range cols {
			if trace(row, col, word) {
				return true
			}
		}
	}
	return false
}
