// Takes a count of 0 in the memo to mean "not counted yet".
package wordbreak

import "strings"

func Count(s string, words []string) int {
	known := map[string]int{"": 1}
	var ways func(rest string) int
	ways = func(rest string) int {
		if count := known[rest]; count > 0 {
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
