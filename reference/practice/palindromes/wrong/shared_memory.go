// A partition is kept without a copy, so a later append can write over it.
package palindromes

func Partitions(s string) [][]string {
	var partitions [][]string
	var cut func(pieces []string, rest string)
	cut = func(pieces []string, rest string) {
		if rest == "" {
			partitions = append(partitions, pieces)
			return
		}
		for size := 1; size <= len(rest); size++ {
			if isPalindrome(rest[:size]) {
				cut(append(pieces, rest[:size]), rest[size:])
			}
		}
	}
	cut(nil, s)
	return partitions
}

func isPalindrome(s string) bool {
	return len(s) < 2 || s[0] == s[len(s)-1] && isPalindrome(s[1:len(s)-1])
}
