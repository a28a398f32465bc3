// A struct that gives each letter the total of its place values, and looks for a balance of 0.
package cryptarithm

import (
	"maps"
	"slices"
)

type puzzle struct {
	worth, digits map[rune]int
	leads         map[rune]bool
}

func Solve(addends []string, sum string) (map[rune]int, bool) {
	p := puzzle{map[rune]int{}, map[rune]int{}, map[rune]bool{}}
	for _, word := range addends {
		p.add(word, 1)
	}
	p.add(sum, -1)
	return p.digits, p.balance(slices.Sorted(maps.Keys(p.worth)), 0, 0)
}

func (p puzzle) add(word string, place int) {
	for i := len(word) - 1; i >= 0; i-- {
		p.worth[rune(word[i])] += place
		place *= 10
	}
	if len(word) > 1 {
		p.leads[rune(word[0])] = true
	}
}

func (p puzzle) balance(letters []rune, used, total int) bool {
	if len(letters) == 0 {
		return total == 0
	}
	letter := letters[0]
	for digit := range 10 {
		if used>>digit&1 == 1 || digit == 0 && p.leads[letter] {
			continue
		}
		if p.balance(letters[1:], used|1<<digit, total+digit*p.worth[letter]) {
			p.digits[letter] = digit
			return true
		}
	}
	return false
}
