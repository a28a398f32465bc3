// The first digit's letter goes at the end of the word.
package keypad

var keys = [...]string{2: "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}

func Words(digits string) []string {
	if digits == "" {
		return []string{""}
	}
	var words []string
	for _, word := range Words(digits[1:]) {
		for _, letter := range keys[digits[0]-'0'] {
			words = append(words, word+string(letter))
		}
	}
	return words
}
