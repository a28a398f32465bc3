// The list of answers is global, and no call empties it.
package parens

var found []string

func Balanced(pairs int) []string {
	extend("", pairs, pairs)
	return found
}

func extend(text string, toOpen, toClose int) {
	if toClose == 0 {
		found = append(found, text)
		return
	}
	if toOpen > 0 {
		extend(text+"(", toOpen-1, toClose)
	}
	if toClose > toOpen {
		extend(text+")", toOpen, toClose-1)
	}
}
