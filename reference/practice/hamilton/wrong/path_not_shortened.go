// The undo removes the mark, but leaves the vertex on the path.
package hamilton

type trip struct {
	joined  [][]bool
	visited []bool
	path    []int
}

func Cycle(n int, edges [][2]int) ([]int, bool) {
	t := trip{visited: make([]bool, n)}
	for range n {
		t.joined = append(t.joined, make([]bool, n))
	}
	for _, edge := range edges {
		t.joined[edge[0]][edge[1]] = true
		t.joined[edge[1]][edge[0]] = true
	}
	ok := t.visit(0)
	return t.path, ok
}

func (t *trip) visit(vertex int) bool {
	t.visited[vertex] = true
	t.path = append(t.path, vertex)
	if len(t.path) == len(t.visited) && t.joined[vertex][0] {
		return true
	}
	for next, joined := range t.joined[vertex] {
		if joined && !t.visited[next] && t.visit(next) {
			return true
		}
	}
	t.visited[vertex] = false
	return false
}
