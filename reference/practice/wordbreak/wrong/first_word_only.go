// Stops at the first word that fits.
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
				count += ways(after)
				break
			}
		}
		known[rest] = count
		return count
	}
	return ways(s)
}
