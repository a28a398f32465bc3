package stack

// Paths returns every path from one vertex to another that has no vertex twice, in any
// order. From vertex v, an arrow leads to each vertex in next[v].
//
//kata:unordered
//kata:iterative
func Paths(next [][]int, from, to int) [][]int {
	var paths [][]int
	onPath := make([]bool, len(next))
	onPath[from] = true
	stack := []frame{{vertex: from}}
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if top.tried == len(next[top.vertex]) {
			onPath[top.vertex] = false
			stack = stack[:len(stack)-1]
			continue
		}
		v := next[top.vertex][top.tried]
		top.tried++
		if v == to {
			paths = append(paths, append(vertices(stack), to))
		} else if !onPath[v] {
			onPath[v] = true
			stack = append(stack, frame{vertex: v})
		}
	}
	return paths
}

// A frame is all that a waiting call would remember.
type frame struct {
	vertex int
	tried  int // how many of its arrows
}

func vertices(stack []frame) []int {
	var path []int
	for _, f := range stack {
		path = append(path, f.vertex)
	}
	return path
}
