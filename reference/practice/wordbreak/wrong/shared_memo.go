// Keeps the memo from one call to the next, though the words change.
package wordbreak

import "strings"

var known = map[string]int{"": 1}

func Count(s string, words []string) int {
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
