// Goes on from one set of vertices only a few times, wherever the path ends.
package hamilton

import "slices"

const most = 3

func Cycle(n int, edges [][2]int) ([]int, bool) {
	neighbours := make([][]int, n)
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		neighbours[a] = append(neighbours[a], b)
		neighbours[b] = append(neighbours[b], a)
	}
	tries := map[int]int{}
	var extend func(path []int) ([]int, bool)
	extend = func(path []int) ([]int, bool) {
		last := path[len(path)-1]
		if len(path) == n && slices.Contains(neighbours[last], path[0]) {
			return path, true
		}
		visited := 0
		for _, vertex := range path {
			visited |= 1 << vertex
		}
		tries[visited]++
		if tries[visited] > most {
			return nil, false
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
	return extend([]int{0})
}
