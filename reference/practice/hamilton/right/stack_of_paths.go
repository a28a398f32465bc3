// An explicit stack of paths, which begin at the middle vertex.
package hamilton

import "slices"

func Cycle(n int, edges [][2]int) ([]int, bool) {
	stack := [][]int{{n / 2}}
	for len(stack) > 0 {
		path := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, edge := range edges {
			end := slices.Index(edge[:], path[len(path)-1])
			if end < 0 {
				continue
			}
			next := edge[1-end]
			if len(path) == n && next == path[0] {
				return path, true
			}
			if !slices.Contains(path, next) {
				stack = append(stack, append(slices.Clone(path), next))
			}
		}
	}
	return nil, false
}
