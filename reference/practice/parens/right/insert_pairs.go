// It inserts () at every place, pair after pair, and a set drops the repeats.
package parens

import (
	"maps"
	"slices"
)

func Balanced(pairs int) []string {
	found := map[string]bool{}
	var grow func(text string)
	grow = func(text string) {
		if len(text) == 2*pairs {
			found[text] = true
			return
		}
		for i := range len(text) + 1 {
			grow(text[:i] + "()" + text[i:])
		}
	}
	grow("")
	return slices.Collect(maps.Keys(found))
}
