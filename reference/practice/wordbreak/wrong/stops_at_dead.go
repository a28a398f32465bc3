// Stops at a word that leads nowhere, once another has led somewhere.
package wordbreak

import "strings"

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
				if count > 0 && ways(after) == 0 {
					break
				}
				count += ways(after)
			}
		}
		known[rest] = count
		return count
	}
	return ways(s)
}
