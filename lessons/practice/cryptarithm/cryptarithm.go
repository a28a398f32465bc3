package cryptarithm

// Solve returns a digit for each letter that makes the addends add up to sum,
// or false if there is no way. Different letters get different digits,
// and no word of two or more letters starts with 0.
func Solve(addends []string, sum string) (map[rune]int, bool) {
	// TODO: write Solve.
	return nil, false
}
