// A stack holds the unfinished words, and the whole alphabet is tried at each place.
package keypad

const keyOf = "22233344455566677778889999"

func Words(digits string) []string {
	var words []string
	for stack := []string{""}; len(stack) > 0; {
		word := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if len(word) == len(digits) {
			words = append(words, word)
			continue
		}
		for letter := 'a'; letter <= 'z'; letter++ {
			if keyOf[letter-'a'] == digits[len(word)] {
				stack = append(stack, word+string(letter))
			}
		}
	}
	return words
}
