package keypad

// Words returns every lower-case word that digits can spell on a phone's keypad,
// each once, in any order. There is at least one digit, and each is from 2 to 9.
func Words(digits string) []string {
	// TODO: write Words.
	return nil
}
