package keypad

var letters = map[byte]string{
	'2': "abc", '3': "def", '4': "ghi", '5': "jkl",
	'6': "mno", '7': "pqrs", '8': "tuv", '9': "wxyz",
}

// Words returns every lower-case word that digits can spell on a phone's keypad,
// each once, in any order. There is at least one digit, and each is from 2 to 9.
//
//kata:unordered
func Words(digits string) []string {
	var words []string
	var spell func(word, rest string)
	spell = func(word, rest string) {
		if rest == "" {
			words = append(words, word)
			return
		}
		for _, letter := range letters[rest[0]] {
			spell(word+string(letter), rest[1:])
		}
	}
	spell("", digits)
	return words
}
