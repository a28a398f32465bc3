// Results are returned upward: each letter goes before each word of the other digits.
package keypad

var keys = [...]string{2: "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}

func Words(digits string) []string {
	if digits == "" {
		return []string{""}
	}
	var words []string
	for _, ending := range Words(digits[1:]) {
		for _, letter := range keys[digits[0]-'0'] {
			words = append(words, string(letter)+ending)
		}
	}
	return words
}
