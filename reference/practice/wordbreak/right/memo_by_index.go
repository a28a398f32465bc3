// Tries every length for the next piece, with a set of words and a slice of counts.
package wordbreak

import "slices"

func Count(s string, words []string) int {
	isWord := map[string]bool{}
	for _, word := range words {
		isWord[word] = true
	}
	return from(0, s, isWord, slices.Repeat([]int{-1}, len(s)))
}

func from(start int, s string, isWord map[string]bool, memo []int) int {
	if start == len(s) {
		return 1
	}
	if memo[start] < 0 {
		memo[start] = 0
		for end := start + 1; end <= len(s); end++ {
			if isWord[s[start:end]] {
				memo[start] += from(end, s, isWord, memo)
			}
		}
	}
	return memo[start]
}
