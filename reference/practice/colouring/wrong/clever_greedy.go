// Takes the vertex with the fewest colours left, but tries only one colour on it.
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
	if len(fewest) == 0 {
		return false
	}
	p.colours[next] = fewest[0]
	return p.paint()
}
