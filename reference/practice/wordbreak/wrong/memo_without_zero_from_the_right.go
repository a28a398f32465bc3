// Cuts off the last word, and takes a count of 0 to mean "not counted yet".
package wordbreak

import "strings"

type counter struct {
	words []string
	memo  map[string]int
}

func Count(s string, words []string) int {
	return counter{words, map[string]int{}}.count(s)
}

func (c counter) count(s string) int {
	if s == "" {
		return 1
	}
	if c.memo[s] == 0 {
		total := 0
		for _, word := range c.words {
			if strings.HasSuffix(s, word) {
				total += c.count(s[:len(s)-len(word)])
			}
		}
		c.memo[s] = total
	}
	return c.memo[s]
}
