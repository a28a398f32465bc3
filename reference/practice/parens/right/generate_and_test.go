// It writes every string of brackets, and tests each only when it is complete.
package parens

func Balanced(pairs int) []string {
	var found []string
	var extend func(text string)
	extend = func(text string) {
		if len(text) == 2*pairs {
			if isBalanced(text) {
				found = append(found, text)
			}
			return
		}
		for _, bracket := range "()" {
			extend(text + string(bracket))
		}
	}
	extend("")
	return found
}

func isBalanced(text string) bool {
	depth, ok := 0, true
	for _, bracket := range text {
		if bracket == '(' {
			depth++
		} else {
			depth--
		}
		if depth < 0 {
			ok = false
		}
	}
	return ok && depth == 0
}
