// Results are returned upward: what is inside the first pair, and what is after it.
package parens

func Balanced(pairs int) []string {
	if pairs == 0 {
		return []string{""}
	}
	var found []string
	for nested := range pairs {
		for _, inside := range Balanced(nested) {
			for _, after := range Balanced(pairs - 1 - nested) {
				found = append(found, "("+inside+")"+after)
			}
		}
	}
	return found
}
