// Tries only the first few words that fit at one place.
package wordbreak

import "strings"

const most = 3

func Count(s string, words []string) int {
	known := map[string]int{"": 1}
	var ways func(rest string) int
	ways = func(rest string) int {
		if count, ok := known[rest]; ok {
			return count
		}
		count, tried := 0, 0
		for _, word := range words {
			if after, ok := strings.CutPrefix(rest, word); ok && tried < most {
				tried++
				count += ways(after)
			}
		}
		known[rest] = count
		return count
	}
	return ways(s)
}
