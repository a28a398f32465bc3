// Tries all ten digits for each letter, and tests every rule only at the end.
package cryptarithm

import "strings"

func Solve(addends []string, sum string) (map[rune]int, bool) {
	var letters []rune
	seen := map[rune]bool{}
	for _, letter := range strings.Join(addends, "") + sum {
		if !seen[letter] {
			seen[letter] = true
			letters = append(letters, letter)
		}
	}
	digits := map[rune]int{}
	var assign func(rest []rune) bool
	assign = func(rest []rune) bool {
		if len(rest) == 0 {
			return distinct(letters, digits) && holds(addends, sum, digits)
		}
		for digit := range 10 {
			digits[rest[0]] = digit
			if assign(rest[1:]) {
				return true
			}
		}
		return false
	}
	return digits, assign(letters)
}

func distinct(letters []rune, digits map[rune]int) bool {
	var used [10]bool
	for _, letter := range letters {
		if used[digits[letter]] {
			return false
		}
		used[digits[letter]] = true
	}
	return true
}

func holds(addends []string, sum string, digits map[rune]int) bool {
	total := 0
	for _, word := range addends {
		total += number(word, digits)
	}
	if total != number(sum, digits) {
		return false
	}
	for _, word := range append([]string{sum}, addends...) {
		if len(word) > 1 && digits[rune(word[0])] == 0 {
			return false
		}
	}
	return true
}

func number(word string, digits map[rune]int) int {
	n := 0
	for _, letter := range word {
		n = 10*n + digits[letter]
	}
	return n
}
