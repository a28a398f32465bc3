// The most naive: tries every start and every next vertex, scans the edge list, and copies the path.
package hamilton

func Cycle(n int, edges [][2]int) ([]int, bool) {
	for start := n - 1; start >= 0; start-- {
		if cycle := extend(n, edges, []int{start}); cycle != nil {
			return cycle, true
		}
	}
	return nil, false
}

func joined(edges [][2]int, a, b int) bool {
	for _, edge := range edges {
		if edge == [2]int{a, b} || edge == [2]int{b, a} {
			return true
		}
	}
	return false
}

func extend(n int, edges [][2]int, path []int) []int {
	last := path[len(path)-1]
	if len(path) == n && joined(edges, last, path[0]) {
		return path
	}
	for next := n - 1; next >= 0; next-- {
		fits := joined(edges, last, next)
		for _, vertex := range path {
			if vertex == next {
				fits = false
			}
		}
		if !fits {
			continue
		}
		longer := append([]int{}, path...)
		if cycle := extend(n, edges, append(longer, next)); cycle != nil {
			return cycle
		}
	}
	return nil
}
