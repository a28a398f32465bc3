package addresses

// Restore returns every address that three dots can make of digits, each once, in
// any order. An address has four parts from 0 to 255, with no leading zeros.
func Restore(digits string) []string {
	// TODO: write Restore.
	return nil
}
