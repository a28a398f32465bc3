// Always cuts off the longest word that fits, and never goes back.
package wordbreak

import "strings"

func Count(s string, words []string) int {
	for s != "" {
		longest := 0
		for _, word := range words {
			if strings.HasPrefix(s, word) {
				longest = max(longest, len(word))
			}
		}
		if longest == 0 {
			return 0
		}
		s = s[longest:]
	}
	return 1
}
