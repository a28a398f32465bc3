// Decides after each letter whether to cut, with a memo on the piece's start and end.
package wordbreak

import "slices"

func Count(s string, words []string) int {
	memo := map[[2]int]int{}
	var walk func(start, end int) int
	walk = func(start, end int) int {
		if start == len(s) {
			return 1
		}
		if end > len(s) {
			return 0
		}
		if count, ok := memo[[2]int{start, end}]; ok {
			return count
		}
		count := walk(start, end+1)
		if slices.Contains(words, s[start:end]) {
			count += walk(end, end+1)
		}
		memo[[2]int{start, end}] = count
		return count
	}
	return walk(0, 1)
}
