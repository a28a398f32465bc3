package pentomino

// You can use all that is in given.go. Changes to that file do not count.

// Tilings returns the number of ways to cover each '.' of the board with the pieces,
// each used once. A piece may be turned and flipped.
func Tilings(board []string, pieces string) int {
	// TODO: write Tilings.
	return 0
}
