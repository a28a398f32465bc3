// It cuts or does not cut after each letter, and tests the pieces only at the end.
package palindromes

import "slices"

func Partitions(s string) [][]string {
	var partitions [][]string
	var decide func(pieces []string, start, end int)
	decide = func(pieces []string, start, end int) {
		longer := append(slices.Clone(pieces), s[start:end])
		if end < len(s) {
			decide(pieces, start, end+1)
			decide(longer, end, end+1)
			return
		}
		for _, piece := range longer {
			if piece != reversed(piece) {
				return
			}
		}
		partitions = append(partitions, longer)
	}
	decide(nil, 0, 1)
	return partitions
}

func reversed(s string) string {
	back := ""
	for _, letter := range s {
		back = string(letter) + back
	}
	return back
}
