// A piece stays in the shared list after it has been tried.
package palindromes

import "slices"

func Partitions(s string) [][]string {
	var partitions [][]string
	var pieces []string
	var cut func(rest string)
	cut = func(rest string) {
		if rest == "" {
			partitions = append(partitions, slices.Clone(pieces))
			return
		}
		for size := 1; size <= len(rest); size++ {
			if isPalindrome(rest[:size]) {
				pieces = append(pieces, rest[:size])
				cut(rest[size:])
			}
		}
	}
	cut(s)
	return partitions
}

func isPalindrome(s string) bool {
	return len(s) < 2 || s[0] == s[len(s)-1] && isPalindrome(s[1:len(s)-1])
}
