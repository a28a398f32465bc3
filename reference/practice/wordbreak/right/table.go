// Fills a table from the left, and compares every piece with every word.
package wordbreak

func Count(s string, words []string) int {
	ways := make([]int, len(s)+1)
	ways[0] = 1
	for end := 1; end <= len(s); end++ {
		for start := range end {
			for _, word := range words {
				if s[start:end] == word {
					ways[end] += ways[start]
				}
			}
		}
	}
	return ways[len(s)]
}
