// Thinks that no carry is more than 3.
package cryptarithm

import "slices"

const most = 3

func Solve(addends []string, sum string) (map[rune]int, bool) {
	columns, lowest := layOut(addends, sum)
	digits := map[rune]int{}
	var used [10]bool
	var solve func(col, carry int) bool
	solve = func(col, carry int) bool {
		if col == len(columns) {
			return carry == 0
		}
		total, open := addUp(columns[col], carry, digits)
		if open == 0 {
			return total%10 == 0 && total/10 <= most && solve(col+1, total/10)
		}
		for digit := lowest[open]; digit <= 9; digit++ {
			if !used[digit] {
				digits[open], used[digit] = digit, true
				if solve(col, carry) {
					return true
				}
				delete(digits, open)
				used[digit] = false
			}
		}
		return false
	}
	return digits, solve(0, 0)
}

type term struct {
	letter rune
	sign   int
}

func layOut(addends []string, sum string) (columns [][]term, lowest map[rune]int) {
	lowest = map[rune]int{}
	write := func(word string, sign int) {
		for i, letter := range slices.Backward([]rune(word)) {
			col := len(word) - 1 - i
			if col == len(columns) {
				columns = append(columns, nil)
			}
			columns[col] = append(columns[col], term{letter, sign})
		}
		if len(word) > 1 {
			lowest[rune(word[0])] = 1
		}
	}
	for _, word := range addends {
		write(word, 1)
	}
	write(sum, -1)
	return columns, lowest
}

func addUp(column []term, carry int, digits map[rune]int) (total int, open rune) {
	total = carry
	for _, t := range column {
		digit, ok := digits[t.letter]
		if !ok {
			return 0, t.letter
		}
		total += t.sign * digit
	}
	return total, 0
}
