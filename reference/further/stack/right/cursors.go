// Has a cursor for each vertex, as lesson 05 has for each row, and helpers within helpers.
package stack

import "slices"

func Paths(next [][]int, from, to int) (paths [][]int) {
	path := []int{from}
	cursor := make([]int, len(next))
	top := func() int { return path[len(path)-1] }
	done := func() bool { return top() == to || cursor[top()] == len(next[top()]) }
	advance := func() {
		v := next[top()][cursor[top()]]
		cursor[top()]++
		if !slices.Contains(path, v) {
			cursor[v] = 0
			path = append(path, v)
		}
	}
	for len(path) > 0 {
		for !done() {
			advance()
		}
		if top() == to {
			paths = append(paths, slices.Clone(path))
		}
		path = path[:len(path)-1]
	}
	return paths
}
