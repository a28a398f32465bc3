package page

// Tree draws the search tree below node, as the lessons do. expand returns a
// node's line and its children.
func Tree[N any](node N, expand func(N) (line string, children []N)) string {
	var draw func(node N, margin string) string
	draw = func(node N, margin string) string {
		text, children := expand(node)
		text += "\n"
		for i, child := range children {
			fork, below := "├─ ", "│  "
			if i == len(children)-1 {
				fork = "└─ "
				below = "   "
			}
			text += margin + fork + draw(child, margin+below)
		}
		return text
	}
	return draw(node, "")
}
