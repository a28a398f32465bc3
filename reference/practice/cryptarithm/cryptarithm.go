package cryptarithm

import "slices"

// Solve returns a digit for each letter that makes the addends add up to sum,
// or false if there is no way. Different letters get different digits,
// and no word of two or more letters starts with 0.
func Solve(addends []string, sum string) (map[rune]int, bool) {
	columns, lowest := layOut(addends, sum)
	digits := map[rune]int{}
	var used [10]bool
	// The columns before col are right, and they leave carry.
	var solve func(col, carry int) bool
	solve = func(col, carry int) bool {
		if col == len(columns) {
			return carry == 0
		}
		total, open := addUp(columns[col], carry, digits)
		if open == 0 {
			return total%10 == 0 && solve(col+1, total/10)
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

// A term is a letter in a column. Its sign is 1 in an addend, and -1 in the sum.
type term struct {
	letter rune
	sign   int
}

// layOut returns the columns from right to left, and each letter's lowest digit.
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

// addUp returns the total of the carry and the column, or else a letter with no digit yet.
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
