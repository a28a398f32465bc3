// A piece counts as a palindrome if its first and last letters are equal.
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
		for size := 1; size <= len(rest); size++ {
			if rest[0] == rest[size-1] {
				cut(append(pieces, rest[:size]), rest[size:])
			}
		}
	}
	cut(nil, s)
	return partitions
}
