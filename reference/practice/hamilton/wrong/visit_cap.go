// Comes to a vertex, at one place of the path, only a few times.
package hamilton

import "slices"

const most = 5

func Cycle(n int, edges [][2]int) ([]int, bool) {
	neighbours := make([][]int, n)
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		neighbours[a] = append(neighbours[a], b)
		neighbours[b] = append(neighbours[b], a)
	}
	tries := map[[2]int]int{}
	var extend func(path []int) ([]int, bool)
	extend = func(path []int) ([]int, bool) {
		last := path[len(path)-1]
		tries[[2]int{last, len(path)}]++
		if tries[[2]int{last, len(path)}] > most {
			return nil, false
		}
		if len(path) == n && slices.Contains(neighbours[last], path[0]) {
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
	return extend([]int{0})
}
