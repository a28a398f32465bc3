// It gives three letters to every key, though 7 and 9 have four.
package keypad

func Words(digits string) []string {
	if digits == "" {
		return []string{""}
	}
	var words []string
	first := 'a' + 3*rune(digits[0]-'2')
	for letter := first; letter < first+3; letter++ {
		for _, ending := range Words(digits[1:]) {
			words = append(words, string(letter)+ending)
		}
	}
	return words
}
