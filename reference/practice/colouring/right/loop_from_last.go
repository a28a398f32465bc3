// A loop with no recursion, which colours the vertices from the last to the first.
package colouring

func Colour(n int, edges [][2]int, k int) ([]int, bool) {
	later := make([][]int, n)
	for _, edge := range edges {
		low, high := min(edge[0], edge[1]), max(edge[0], edge[1])
		later[low] = append(later[low], high)
	}
	colours := make([]int, n)
	vertex := n - 1
	colours[vertex] = -1
	for vertex < n {
		colours[vertex]++
		if colours[vertex] == k {
			vertex++
			continue
		}
		fits := true
		for _, other := range later[vertex] {
			fits = fits && colours[other] != colours[vertex]
		}
		if !fits {
			continue
		}
		if vertex == 0 {
			return colours, true
		}
		vertex--
		colours[vertex] = -1
	}
	return colours, false
}
