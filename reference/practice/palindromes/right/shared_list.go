// A struct holds one list of pieces and a table of palindromes, and undoes each cut.
package palindromes

type cutter struct {
	s          string
	palindrome map[string]bool
	pieces     []string
	partitions [][]string
}

func Partitions(s string) [][]string {
	c := cutter{s: s, palindrome: map[string]bool{}}
	for size := 1; size <= len(s); size++ {
		for start := 0; start+size <= len(s); start++ {
			p := s[start : start+size]
			c.palindrome[p] = p[0] == p[size-1] && (size <= 2 || c.palindrome[p[1:size-1]])
		}
	}
	c.cut(0)
	return c.partitions
}

func (c *cutter) cut(start int) {
	if start == len(c.s) {
		c.partitions = append(c.partitions, append([]string(nil), c.pieces...))
	}
	for end := len(c.s); end > start; end-- {
		if piece := c.s[start:end]; c.palindrome[piece] {
			c.pieces = append(c.pieces, piece)
			c.cut(end)
			c.pieces = c.pieces[:len(c.pieces)-1]
		}
	}
}
