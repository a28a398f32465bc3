// It refuses a letter that is already in the word, as a permutation would.
package keypad

import "strings"

var keys = [...]string{2: "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}

func Words(digits string) []string {
	var words []string
	var spell func(word string)
	spell = func(word string) {
		if len(word) == len(digits) {
			words = append(words, word)
			return
		}
		for _, letter := range keys[digits[len(word)]-'0'] {
			if !strings.ContainsRune(word, letter) {
				spell(word + string(letter))
			}
		}
	}
	spell("")
	return words
}
