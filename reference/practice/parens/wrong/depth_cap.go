// Nests brackets only so deep.
package parens

const most = 7

func Balanced(pairs int) []string {
	var found []string
	var extend func(text string, opened, closed int)
	extend = func(text string, opened, closed int) {
		if closed == pairs {
			found = append(found, text)
			return
		}
		if opened < pairs && opened-closed < most {
			extend(text+"(", opened+1, closed)
		}
		if closed < opened {
			extend(text+")", opened, closed+1)
		}
	}
	extend("", 0, 0)
	return found
}
