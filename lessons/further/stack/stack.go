package stack

// Paths returns every path from one vertex to another that has no vertex twice, in any
// order. From vertex v, an arrow leads to each vertex in next[v].
//
// Paths must use no recursion, not even in a helper.
func Paths(next [][]int, from, to int) [][]int {
	// TODO: write Paths.
	return nil
}
