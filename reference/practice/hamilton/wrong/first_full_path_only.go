// Stops at the first path through all the vertices, and only then asks if it closes.
package hamilton

import "slices"

func Cycle(n int, edges [][2]int) ([]int, bool) {
	neighbours := make([][]int, n)
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		neighbours[a] = append(neighbours[a], b)
		neighbours[b] = append(neighbours[b], a)
	}
	var extend func(path []int) ([]int, bool)
	extend = func(path []int) ([]int, bool) {
		last := path[len(path)-1]
		if len(path) == n {
			return path, true
		}
		for _, next := range neighbours[last] {
			if slices.Contains(path, next) {
				continue
			}
			if cycle, ok := extend(append(path, next)); ok {
				return cycle, true
			}
		}
		return nil, false
	}
	path, ok := extend([]int{0})
	return path, ok && slices.Contains(neighbours[path[n-1]], 0)
}
