// A letter stays in the shared word after it has been tried.
package keypad

var keys = [...]string{2: "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}

func Words(digits string) []string {
	var words []string
	var word []rune
	var spell func(place int)
	spell = func(place int) {
		if place == len(digits) {
			words = append(words, string(word))
			return
		}
		for _, letter := range keys[digits[place]-'0'] {
			word = append(word, letter)
			spell(place + 1)
		}
	}
	spell(0)
	return words
}
