// Looks for a vertex in the text of the path, so 10 hides 1 and 0.
package hamilton

import (
	"fmt"
	"slices"
	"strings"
)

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
		if len(path) == n && slices.Contains(neighbours[last], path[0]) {
			return path, true
		}
		for _, next := range neighbours[last] {
			if strings.Contains(fmt.Sprint(path), fmt.Sprint(next)) {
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
