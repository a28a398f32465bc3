// An explicit stack, which reads the word from its end and keeps the used cells as bits.
package wordsearch

func Exists(grid []string, word string) bool {
	type trail struct{ row, col, letter, used int }
	rows, cols := len(grid), len(grid[0])
	var stack []trail
	for i := range rows * cols {
		stack = append(stack, trail{i / cols, i % cols, len(word) - 1, 0})
	}
	for len(stack) > 0 {
		t := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if t.row < 0 || t.row >= rows || t.col < 0 || t.col >= cols {
			continue
		}
		bit := 1 << (t.row*cols + t.col)
		if t.used&bit != 0 || grid[t.row][t.col] != word[t.letter] {
			continue
		}
		if t.letter == 0 {
			return true
		}
		for _, step := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			stack = append(stack, trail{t.row + step[0], t.col + step[1], t.letter - 1, t.used | bit})
		}
	}
	return false
}
