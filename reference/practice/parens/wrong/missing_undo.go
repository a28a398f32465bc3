// The opening bracket is still in the text when the closing one is tried.
package parens

func Balanced(pairs int) []string {
	var found []string
	var extend func(text string, opened, closed int)
	extend = func(text string, opened, closed int) {
		if closed == pairs {
			found = append(found, text)
			return
		}
		if opened < pairs {
			text += "("
			extend(text, opened+1, closed)
		}
		if closed < opened {
			text += ")"
			extend(text, opened, closed+1)
		}
	}
	extend("", 0, 0)
	return found
}
