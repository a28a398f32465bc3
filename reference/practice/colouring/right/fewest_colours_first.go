// A struct with methods, which always takes the vertex that has the fewest colours left.
package colouring

import "slices"

type painter struct {
	edges   [][2]int
	colours []int
	k       int
}

func Colour(n int, edges [][2]int, k int) ([]int, bool) {
	p := painter{edges, slices.Repeat([]int{-1}, n), k}
	ok := p.paint()
	return p.colours, ok
}

func (p *painter) choices(vertex int) []int {
	taken := map[int]bool{}
	for _, edge := range p.edges {
		if edge[0] == vertex {
			taken[p.colours[edge[1]]] = true
		}
		if edge[1] == vertex {
			taken[p.colours[edge[0]]] = true
		}
	}
	var choices []int
	for colour := range p.k {
		if !taken[colour] {
			choices = append(choices, colour)
		}
	}
	return choices
}

func (p *painter) paint() bool {
	next := -1
	var fewest []int
	for vertex, colour := range p.colours {
		if colour >= 0 {
			continue
		}
		if choices := p.choices(vertex); next < 0 || len(choices) < len(fewest) {
			next, fewest = vertex, choices
		}
	}
	if next < 0 {
		return true
	}
	for _, colour := range fewest {
		p.colours[next] = colour
		if p.paint() {
			return true
		}
	}
	p.colours[next] = -1
	return false
}
