// A type with methods, which blanks each used letter in its own copy of the grid.
package wordsearch

type board [][]byte

func Exists(grid []string, word string) bool {
	var b board
	for _, line := range grid {
		b = append(b, []byte(line))
	}
	for row := range b {
		for col := range b[row] {
			if b.spells(row, col, word) {
				return true
			}
		}
	}
	return false
}

func (b board) has(row, col int) bool {
	return row >= 0 && row < len(b) && col >= 0 && col < len(b[row])
}

func (b board) spells(row, col int, word string) bool {
	if b[row][col] != word[0] {
		return false
	}
	if len(word) == 1 {
		return true
	}
	b[row][col] = ' '
	for _, step := range [][2]int{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
		r, c := row+step[0], col+step[1]
		if b.has(r, c) && b.spells(r, c, word[1:]) {
			return true
		}
	}
	b[row][col] = word[0]
	return false
}
