// Keeps a stack of copies of the puzzle, and replaces one letter after another by a digit.
package cryptarithm

import (
	"strconv"
	"strings"
	"unicode"
)

func Solve(addends []string, sum string) (map[rune]int, bool) {
	puzzle := sum + " " + strings.Join(addends, " ")
	for stack := []string{puzzle}; len(stack) > 0; {
		text := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if at := strings.IndexFunc(text, unicode.IsLetter); at >= 0 {
			for _, digit := range "0123456789" {
				if !strings.ContainsRune(text, digit) {
					stack = append(stack, strings.ReplaceAll(text, text[at:at+1], string(digit)))
				}
			}
		} else if holds(strings.Fields(text)) {
			digits := map[rune]int{}
			for i, letter := range puzzle {
				if letter != ' ' {
					digits[letter] = int(text[i] - '0')
				}
			}
			return digits, true
		}
	}
	return nil, false
}

func holds(numbers []string) bool {
	balance := 0
	for i, number := range numbers {
		if len(number) > 1 && number[0] == '0' {
			return false
		}
		n, _ := strconv.Atoi(number)
		if i == 0 {
			n = -n
		}
		balance += n
	}
	return balance == 0
}
