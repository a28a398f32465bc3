// Results are returned upward: each last piece follows each partition of the rest.
package palindromes

func Partitions(s string) [][]string {
	if s == "" {
		return [][]string{nil}
	}
	var partitions [][]string
	for start := range len(s) {
		if last := s[start:]; isPalindrome(last) {
			for _, pieces := range Partitions(s[:start]) {
				partitions = append(partitions, append(pieces, last))
			}
		}
	}
	return partitions
}

func isPalindrome(s string) bool {
	return len(s) < 2 || s[0] == s[len(s)-1] && isPalindrome(s[1:len(s)-1])
}
