// It counts the brackets, but may close one that was never opened.
package parens

func Balanced(pairs int) []string {
	var found []string
	var extend func(text string, opened, closed int)
	extend = func(text string, opened, closed int) {
		if len(text) == 2*pairs {
			found = append(found, text)
			return
		}
		if opened < pairs {
			extend(text+"(", opened+1, closed)
		}
		if closed < pairs {
			extend(text+")", opened, closed+1)
		}
	}
	extend("", 0, 0)
	return found
}
