// Keeps a stack of paths that share their memory.
package stack

import "slices"

func Paths(next [][]int, from, to int) (paths [][]int) {
	for todo := [][]int{{from}}; len(todo) > 0; {
		path := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		last := path[len(path)-1]
		if last == to {
			paths = append(paths, path)
			continue
		}
		for _, v := range next[last] {
			if !slices.Contains(path, v) {
				todo = append(todo, append(path, v))
			}
		}
	}
	return paths
}
