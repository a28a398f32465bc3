// Remembers whether a piece is a palindrome by its length and its two ends.
package palindromes

import "slices"

func Partitions(s string) [][]string {
	var partitions [][]string
	known := map[[3]int]bool{}
	var cut func(pieces []string, rest string)
	cut = func(pieces []string, rest string) {
		if rest == "" {
			partitions = append(partitions, slices.Clone(pieces))
			return
		}
		for size := 1; size <= len(rest); size++ {
			piece := rest[:size]
			key := [3]int{size, int(piece[0]), int(piece[size-1])}
			if _, ok := known[key]; !ok {
				known[key] = isPalindrome(piece)
			}
			if known[key] {
				cut(append(pieces, piece), rest[size:])
			}
		}
	}
	cut(nil, s)
	return partitions
}

func isPalindrome(piece string) bool {
	for i := range len(piece) / 2 {
		if piece[i] != piece[len(piece)-1-i] {
			return false
		}
	}
	return true
}
