// A struct holds one buffer and two counts, and each choice is undone.
package parens

type writer struct {
	text          []byte
	unused, depth int
	found         []string
}

func Balanced(pairs int) []string {
	w := writer{unused: pairs}
	w.extend()
	return w.found
}

func (w *writer) extend() {
	if w.unused == 0 && w.depth == 0 {
		w.found = append(w.found, string(w.text))
		return
	}
	if w.depth > 0 {
		w.depth--
		w.try(')')
		w.depth++
	}
	if w.unused > 0 {
		w.unused--
		w.depth++
		w.try('(')
		w.depth--
		w.unused++
	}
}

func (w *writer) try(bracket byte) {
	w.text = append(w.text, bracket)
	w.extend()
	w.text = w.text[:len(w.text)-1]
}
