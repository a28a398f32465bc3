package colouring

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

//kata:rank 10

func validColour(n int, edges [][2]int, k int, colours []int) error {
	if len(colours) != n {
		return fmt.Errorf("the list has length %d, and must have length %d: one colour for each vertex", len(colours), n)
	}
	for vertex, colour := range colours {
		if colour < 0 {
			return fmt.Errorf("vertex %d has colour %d, and the colours start at 0", vertex, colour)
		}
		if colour >= k {
			return fmt.Errorf("vertex %d has colour %d, and the colours stop at %d", vertex, colour, k-1)
		}
	}
	for _, edge := range edges {
		if a, b := edge[0], edge[1]; colours[a] == colours[b] {
			return fmt.Errorf("both ends of the edge {%d, %d} have colour %d", a, b, colours[a])
		}
	}
	return nil
}

func checkSmallGraphs(*rand.Rand) {
	Colour(1, nil, 1)
	Colour(2, [][2]int{{0, 1}}, 1)
	Colour(2, [][2]int{{1, 0}}, 2)
	Colour(3, [][2]int{{0, 1}, {1, 2}}, 2)
	Colour(3, [][2]int{{0, 1}, {1, 2}, {2, 0}}, 2)
	Colour(3, [][2]int{{0, 1}, {1, 2}, {2, 0}}, 3)
	Colour(4, [][2]int{{0, 1}, {3, 2}}, 2)
	Colour(4, [][2]int{{0, 2}, {2, 3}, {3, 1}}, 2)
	Colour(5, [][2]int{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}}, 2)
	Colour(5, [][2]int{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}}, 3)
}

// Every graph of four vertices, and every one of five with enough edges to join them.
func checkEverySmallGraph(*rand.Rand) {
	pairs := [][2]int{{0, 1}, {2, 0}, {0, 3}, {1, 2}, {3, 1}, {3, 2}, {4, 0}, {1, 4}, {2, 4}, {4, 3}}
	for _, edges := range subsets(pairs[:6]) {
		Colour(4, edges, 2)
		Colour(4, edges, 3)
	}
	for _, edges := range subsets(pairs) {
		switch len(edges) {
		case 4, 5:
			Colour(5, edges, 2)
		case 6, 7, 8:
			Colour(5, edges, 3)
		case 9, 10:
			Colour(5, edges, 4)
		}
	}
}

func checkJustEnoughColours(*rand.Rand) {
	Colour(10, nil, 1)
	Colour(10, [][2]int{{9, 8}}, 1)
	Colour(1, nil, 5)
	// Every vertex is joined to every other.
	var complete [][2]int
	for n := 2; n <= 6; n++ {
		for vertex := range n - 1 {
			complete = append(complete, [2]int{vertex, n - 1})
		}
		Colour(n, complete, n-1)
		Colour(n, complete, min(n, 5))
	}
	// A ring, and then a hub that is joined to all of it.
	for n := 4; n <= 9; n++ {
		var edges [][2]int
		for vertex := range n {
			edges = append(edges, [2]int{vertex, (vertex + 1) % n})
		}
		Colour(n, edges, 2)
		for vertex := range n {
			edges = append(edges, [2]int{n, vertex})
		}
		Colour(n+1, edges, 3)
	}
	// As many edges as three colours allow, and then one more.
	var dense [][2]int
	for a := range 10 {
		for b := range a {
			if a%3 != b%3 {
				dense = append(dense, [2]int{a, b})
			}
		}
	}
	Colour(10, dense, 3)
	Colour(10, append(dense, [2]int{6, 9}), 3)
	// Only the last piece of the graph is hard.
	Colour(6, [][2]int{{0, 1}, {3, 4}, {4, 5}, {5, 3}}, 2)
	Colour(6, [][2]int{{0, 1}, {3, 4}, {4, 5}, {5, 3}}, 3)
}

// A colour that fits now leads to a dead end later. Each graph comes with many
// numberings, so that no fixed order of the vertices is always lucky.
func checkSecondThoughts(*rand.Rand) {
	line := [][2]int{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 6}}
	strip := append([][2]int{{0, 2}, {1, 3}, {2, 4}, {3, 5}, {4, 6}}, line...)
	for stride := 1; stride < 7; stride++ {
		for shift := range 7 {
			number := func(vertex int) int { return (vertex*stride + shift) % 7 }
			Colour(7, renumber(strip, number), 3)
			if shift < 2 {
				Colour(7, renumber(line, number), 2)
			}
		}
	}
	// Here it is not even enough to take the most constrained vertex first.
	trap := [][2]int{
		{0, 2}, {1, 2}, {2, 4}, {3, 4}, {1, 5}, {3, 5}, {1, 6},
		{2, 6}, {4, 6}, {0, 7}, {3, 7}, {5, 7}, {6, 7},
	}
	for stride := 1; stride < 8; stride += 2 {
		for shift := range 8 {
			Colour(8, renumber(trap, func(vertex int) int { return (vertex*stride + shift) % 8 }), 3)
		}
	}
	// Vertices 0 and 1 must differ, but only the last vertices show it. Those between can
	// be coloured in hundreds of ways, and all are in vain.
	late := [][2]int{{0, 7}, {0, 8}, {7, 8}, {7, 9}, {8, 9}, {1, 9}}
	for shift := range 10 {
		Colour(10, renumber(late, func(vertex int) int { return (vertex + shift) % 10 }), 3)
		Colour(10, renumber(late, func(vertex int) int { return (19 - vertex - shift) % 10 }), 3)
	}
	// Each new vertex of these is joined to both ends of an edge, which leaves it one
	// colour. Under other numbers, an early slip comes to light only at the very end.
	fixed := rand.New(rand.NewPCG(1, 2))
	for round := range 100 {
		n := 6 + round%5
		edges := [][2]int{{0, 1}}
		for vertex := 2; vertex < n; vertex++ {
			edge := edges[fixed.IntN(len(edges))]
			edges = append(edges, [2]int{edge[0], vertex}, [2]int{vertex, edge[1]})
		}
		numbers := fixed.Perm(n)
		Colour(n, renumber(edges, func(vertex int) int { return numbers[vertex] }), 3)
	}
}

// Each graph is built around a hidden colouring. Every other one then gets a
// few edges that may spoil it.
func checkLargerGraphs(rng *rand.Rand) {
	for round := range 60 {
		n, k := 8+rng.IntN(3), 2+rng.IntN(2)
		if round%3 == 0 {
			n, k = 7, 4+rng.IntN(2)
		}
		var edges [][2]int
		for a := range n {
			for b := range a {
				if a%k != b%k && rng.IntN(k+1) > 0 || a%k == b%k && round%2 == 1 && rng.IntN(4) == 0 {
					edges = append(edges, [2]int{a, b})
				}
			}
		}
		rng.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
		numbers := rng.Perm(n)
		Colour(n, renumber(edges, func(vertex int) int { return numbers[vertex] }), k)
	}
}

// renumber returns the same graph with new numbers on its vertices.
func renumber(edges [][2]int, number func(vertex int) int) [][2]int {
	var renumbered [][2]int
	for _, edge := range edges {
		renumbered = append(renumbered, [2]int{number(edge[0]), number(edge[1])})
	}
	return renumbered
}

// subsets returns every choice of the pairs.
func subsets(pairs [][2]int) [][][2]int {
	all := [][][2]int{nil}
	for _, pair := range pairs {
		for _, edges := range all {
			all = append(all, append(slices.Clone(edges), pair))
		}
	}
	return all
}
