// The recursive search that the lesson starts from.
package stack

import "slices"

func Paths(next [][]int, from, to int) (paths [][]int) {
	var path []int
	onPath := make([]bool, len(next))
	var walk func(v int)
	walk = func(v int) {
		path = append(path, v)
		onPath[v] = true
		if v == to {
			paths = append(paths, slices.Clone(path))
		} else {
			for _, w := range next[v] {
				if !onPath[w] {
					walk(w)
				}
			}
		}
		onPath[v] = false
		path = path[:len(path)-1]
	}
	walk(from)
	return paths
}
