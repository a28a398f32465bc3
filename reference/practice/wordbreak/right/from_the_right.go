// A struct that cuts off the last word, and remembers the count of each prefix.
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
	if _, ok := c.memo[s]; !ok {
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
