package knights

// Tour returns every square of the board once, beginning with start, each a
// knight's move from the one before. It returns false if there is no such tour.
func Tour(rows, cols int, start [2]int) ([][2]int, bool) {
	// TODO: write Tour.
	return nil, false
}
