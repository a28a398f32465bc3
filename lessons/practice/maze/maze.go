package maze

// Paths returns the number of paths from S to E that step up, down, left and
// right, enter no wall (#), and visit no cell twice.
func Paths(grid []string) int {
	// TODO: write Paths.
	return 0
}
