package parens

// Balanced returns every balanced string with that many pairs of round brackets,
// each once, in any order.
func Balanced(pairs int) []string {
	// TODO: write Balanced.
	return nil
}
