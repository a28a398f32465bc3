// It puts a new pair around, before or after a string, and so misses (())(()).
package parens

import "slices"

func Balanced(pairs int) []string {
	if pairs == 1 {
		return []string{"()"}
	}
	var found []string
	for _, text := range Balanced(pairs - 1) {
		found = append(found, "("+text+")", "()"+text, text+"()")
	}
	slices.Sort(found)
	return slices.Compact(found)
}
