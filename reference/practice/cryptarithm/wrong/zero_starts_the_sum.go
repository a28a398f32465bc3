// Tests the addends for a leading 0, but not the sum.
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
	used := map[int]bool{}
	var assign func(rest []rune, digits map[rune]int) (map[rune]int, bool)
	assign = func(rest []rune, digits map[rune]int) (map[rune]int, bool) {
		if len(rest) == 0 {
			return digits, holds(addends, sum, digits)
		}
		for digit := 9; digit >= 0; digit-- {
			if used[digit] {
				continue
			}
			next := map[rune]int{rest[0]: digit}
			for letter, d := range digits {
				next[letter] = d
			}
			used[digit] = true
			if answer, ok := assign(rest[1:], next); ok {
				return answer, true
			}
			used[digit] = false
		}
		return nil, false
	}
	return assign(letters, nil)
}

func holds(addends []string, sum string, digits map[rune]int) bool {
	total := 0
	for _, word := range addends {
		total += number(word, digits)
	}
	if total != number(sum, digits) {
		return false
	}
	for _, word := range addends {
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
