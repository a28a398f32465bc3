package palindromes

import "slices"

// Partitions returns every way to cut s, which is not empty, into palindromes.
// The pieces keep their order. The partitions come in any order, each once.
//
//kata:unordered
func Partitions(s string) [][]string {
	var partitions [][]string
	var cut func(pieces []string, rest string)
	cut = func(pieces []string, rest string) {
		if rest == "" {
			partitions = append(partitions, slices.Clone(pieces))
			return
		}
		for size := 1; size <= len(rest); size++ {
			if piece := rest[:size]; isPalindrome(piece) {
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
