package game

// You can use all that is in given.go. Changes to that file do not count.

// Value returns how the game ends for X, who moves next, if both play as well as
// they can: 1 for a win, 0 for a draw and -1 for a loss.
func Value(board []string) int {
	// TODO: write Value.
	return 0
}
