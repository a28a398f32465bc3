// Gives up after a fixed number of calls.
package colouring

import "slices"

const most = 1000

func Colour(n int, edges [][2]int, k int) ([]int, bool) {
	neighbours := make([][]int, n)
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		neighbours[a] = append(neighbours[a], b)
		neighbours[b] = append(neighbours[b], a)
	}
	const blank = -1
	colours := slices.Repeat([]int{blank}, n)
	clashes := func(vertex, colour int) bool {
		return slices.ContainsFunc(neighbours[vertex], func(v int) bool { return colours[v] == colour })
	}
	calls := 0
	var paint func(vertex int) bool
	paint = func(vertex int) bool {
		calls++
		if calls > most {
			return false
		}
		if vertex == n {
			return true
		}
		for colour := range k {
			if clashes(vertex, colour) {
				continue
			}
			colours[vertex] = colour
			if paint(vertex + 1) {
				return true
			}
			colours[vertex] = blank
		}
		return false
	}
	if !paint(0) {
		return nil, false
	}
	return colours, true
}
