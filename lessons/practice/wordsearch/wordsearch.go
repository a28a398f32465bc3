package wordsearch

// Exists reports whether word can be traced in the grid, by steps up, down,
// left and right, with no cell used twice.
func Exists(grid []string, word string) bool {
	// TODO: write Exists.
	return false
}
