// The most naive: copies the colours at each step, and scans the whole edge list to test them.
package colouring

func Colour(n int, edges [][2]int, k int) ([]int, bool) {
	return extend(nil, n, edges, k)
}

func extend(colours []int, n int, edges [][2]int, k int) ([]int, bool) {
	sound := true
	for _, edge := range edges {
		if edge[0] < len(colours) && edge[1] < len(colours) && colours[edge[0]] == colours[edge[1]] {
			sound = false
		}
	}
	if !sound || len(colours) == n {
		return colours, sound
	}
	for colour := k - 1; colour >= 0; colour-- {
		longer := append([]int{}, colours...)
		if all, ok := extend(append(longer, colour), n, edges, k); ok {
			return all, true
		}
	}
	return nil, false
}
