package wordbreak

// Count returns the number of ways to cut s into pieces that are all in words.
// The words are distinct, and each may be used any number of times.
func Count(s string, words []string) int {
	// TODO: write Count.
	return 0
}
