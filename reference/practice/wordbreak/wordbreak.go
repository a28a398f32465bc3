package wordbreak

import "strings"

// Count returns the number of ways to cut s into pieces that are all in words.
// The words are distinct, and each may be used any number of times.
func Count(s string, words []string) int {
	known := map[string]int{"": 1}
	var ways func(rest string) int
	ways = func(rest string) int {
		if count, ok := known[rest]; ok {
			return count
		}
		count := 0
		for _, word := range words {
			if after, ok := strings.CutPrefix(rest, word); ok {
				count += ways(after)
			}
		}
		known[rest] = count
		return count
	}
	return ways(s)
}
