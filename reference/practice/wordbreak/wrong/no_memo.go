// Plain search, which visits every way one by one.
package wordbreak

import "strings"

func Count(s string, words []string) int {
	if s == "" {
		return 1
	}
	count := 0
	for _, word := range words {
		if strings.HasPrefix(s, word) {
			count += Count(s[len(word):], words)
		}
	}
	return count
}
