package colouring

// Colour returns a colour from 0 to k-1 for each of the n vertices, such that
// the two ends of every edge differ. It returns false if that is impossible.
func Colour(n int, edges [][2]int, k int) ([]int, bool) {
	// TODO: write Colour.
	return nil, false
}
