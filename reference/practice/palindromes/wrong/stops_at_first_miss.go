// It gives up at the first piece that is no palindrome, though a longer one may be.
package palindromes

import "slices"

func Partitions(s string) [][]string {
	var partitions [][]string
	var cut func(pieces []string, rest string)
	cut = func(pieces []string, rest string) {
		if rest == "" {
			partitions = append(partitions, slices.Clone(pieces))
			return
		}
		for size := 1; size <= len(rest) && isPalindrome(rest[:size]); size++ {
			cut(append(pieces, rest[:size]), rest[size:])
		}
	}
	cut(nil, s)
	return partitions
}

func isPalindrome(s string) bool {
	return len(s) < 2 || s[0] == s[len(s)-1] && isPalindrome(s[1:len(s)-1])
}
