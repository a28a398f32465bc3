// Tries every colouring, and tests one only when it is complete.
package colouring

func Colour(n int, edges [][2]int, k int) ([]int, bool) {
	colours := make([]int, n)
	var paint func(vertex int) bool
	paint = func(vertex int) bool {
		if vertex == n {
			for _, edge := range edges {
				if colours[edge[0]] == colours[edge[1]] {
					return false
				}
			}
			return true
		}
		for colour := range k {
			colours[vertex] = colour
			if paint(vertex + 1) {
				return true
			}
		}
		return false
	}
	ok := paint(0)
	return colours, ok
}
