package hamilton

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

//kata:rank 11

func validCycle(n int, edges [][2]int, cycle []int) error {
	for i, vertex := range cycle {
		if vertex < 0 || vertex >= n {
			return fmt.Errorf("there is no vertex %d: the vertices are 0 to %d", vertex, n-1)
		}
		if slices.Contains(cycle[:i], vertex) {
			return fmt.Errorf("vertex %d is in the list more than once", vertex)
		}
	}
	for vertex := range n {
		if !slices.Contains(cycle, vertex) {
			return fmt.Errorf("vertex %d is missing", vertex)
		}
	}
	for i, a := range cycle {
		b := cycle[(i+1)%n]
		if slices.Contains(edges, [2]int{a, b}) || slices.Contains(edges, [2]int{b, a}) {
			continue
		}
		if i == n-1 {
			return fmt.Errorf("no edge leads from the last vertex, %d, back to the first, %d", a, b)
		}
		return fmt.Errorf("no edge joins vertex %d to vertex %d", a, b)
	}
	return nil
}

func checkSmallGraphs(*rand.Rand) {
	Cycle(3, nil)
	Cycle(3, [][2]int{{0, 1}, {1, 2}})
	Cycle(3, [][2]int{{0, 1}, {1, 2}, {2, 0}})
	Cycle(3, [][2]int{{0, 1}, {0, 2}, {1, 2}})
	Cycle(4, [][2]int{{0, 1}, {1, 2}, {2, 0}})
	Cycle(4, [][2]int{{0, 1}, {0, 2}, {1, 3}, {2, 3}})
	Cycle(4, [][2]int{{0, 1}, {1, 2}, {2, 3}, {3, 1}})
	Cycle(4, [][2]int{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}})
	Cycle(5, [][2]int{{0, 2}, {2, 4}, {4, 1}, {1, 3}, {3, 0}})
}

// Every graph of four vertices, and every one of five with enough edges for a cycle.
func checkEverySmallGraph(*rand.Rand) {
	pairs := [][2]int{{0, 1}, {2, 0}, {0, 3}, {1, 2}, {3, 1}, {3, 2}, {4, 0}, {1, 4}, {2, 4}, {4, 3}}
	for _, edges := range subsets(pairs[:6]) {
		Cycle(4, edges)
	}
	for _, edges := range subsets(pairs) {
		if len(edges) >= 5 {
			Cycle(5, edges)
		}
	}
}

// Rings with short cuts that lead to dead ends. Each graph comes with many
// numberings and many orders of its edges, so that no order of choices is
// always lucky.
func checkWrongTurns(*rand.Rand) {
	for _, cuts := range [][][2]int{{{0, 3}}, {{0, 2}, {3, 5}}, {{0, 4}, {1, 3}, {4, 6}}} {
		edges := append(ring(7), cuts...)
		for stride := 1; stride < 7; stride++ {
			for shift := range 7 {
				turned := slices.Concat(edges[stride+1:], edges[:stride+1])
				Cycle(7, renumber(turned, func(vertex int) int { return (vertex*stride + shift) % 7 }))
			}
		}
	}
	// In these, a wrong first edge leads on through most of the graph, in many ways.
	for _, edges := range [][][2]int{
		{
			{2, 8}, {7, 3}, {5, 8}, {1, 9}, {9, 6}, {4, 10}, {3, 8}, {9, 7}, {3, 4}, {0, 2}, {5, 6},
			{8, 10}, {11, 2}, {6, 7}, {6, 4}, {10, 7}, {1, 3}, {10, 1}, {0, 11}, {8, 0}, {2, 5},
		},
		{
			{9, 3}, {10, 1}, {3, 7}, {5, 9}, {9, 11}, {6, 10}, {9, 1}, {0, 11}, {10, 0}, {4, 11}, {4, 3},
			{8, 3}, {7, 2}, {8, 5}, {8, 1}, {2, 5}, {5, 4}, {11, 8}, {1, 4}, {3, 6}, {0, 7},
		},
		{
			{6, 10}, {2, 8}, {11, 5}, {9, 3}, {7, 2}, {4, 11}, {5, 0},
			{1, 4}, {6, 0}, {8, 9}, {0, 10}, {10, 1}, {5, 7}, {3, 6},
		},
	} {
		for shift := range 12 {
			Cycle(12, renumber(edges, func(vertex int) int { return (vertex + shift) % 12 }))
		}
	}
	// The only cycle comes to 1 after 10 or 11, in either direction: a name is no part of another.
	order := []int{0, 10, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11}
	Cycle(12, renumber(ring(12), func(vertex int) int { return order[vertex] }))
	// No short cut touches an even vertex, so the ring is the only cycle.
	fixed := rand.New(rand.NewPCG(1, 2))
	for round := range 100 {
		n := 8 + 2*(round%3)
		cuts := renumber(complete(n/2), func(vertex int) int { return 2*vertex + 1 })
		edges := append(ring(n), shuffled(fixed, cuts)[:min(len(cuts), 21-n)]...)
		numbers := fixed.Perm(n)
		Cycle(n, renumber(shuffled(fixed, edges), func(vertex int) int { return numbers[vertex] }))
	}
}

// Each graph has no cycle, until it gets one more edge.
func checkOneEdgeShort(*rand.Rand) {
	for _, c := range []struct {
		n     int
		edges [][2]int
		more  [2]int
	}{
		// Two triangles that share a vertex.
		{5, [][2]int{{0, 1}, {1, 2}, {2, 0}, {2, 3}, {3, 4}, {4, 2}}, [2]int{0, 4}},
		// Two triangles with a bridge between them.
		{6, [][2]int{{0, 1}, {1, 2}, {2, 0}, {2, 3}, {3, 4}, {4, 5}, {5, 3}}, [2]int{1, 5}},
		// Two vertices, each joined to the three others.
		{5, [][2]int{{0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}}, [2]int{4, 2}},
		// Six vertices with all their edges, and a seventh with only one.
		{7, append(complete(6), [2]int{6, 0}), [2]int{3, 6}},
		// A grid of 3 by 3.
		{9, [][2]int{
			{0, 1}, {1, 2}, {3, 4}, {4, 5}, {6, 7}, {7, 8},
			{0, 3}, {3, 6}, {1, 4}, {4, 7}, {2, 5}, {5, 8},
		}, [2]int{0, 4}},
		// The Petersen graph.
		{10, append(ring(5), [][2]int{
			{0, 5}, {1, 6}, {2, 7}, {3, 8}, {4, 9},
			{5, 7}, {7, 9}, {9, 6}, {6, 8}, {8, 5},
		}...), [2]int{5, 6}},
		// A line.
		{12, ring(12)[:11], [2]int{0, 11}},
	} {
		Cycle(c.n, c.edges)
		Cycle(c.n, append(slices.Clone(c.edges), c.more))
	}
}

// Each graph is a ring with extra edges. Every other one has lost two edges of
// the ring, and may have no cycle.
func checkLargerGraphs(rng *rand.Rand) {
	Cycle(7, complete(7))
	Cycle(6, [][2]int{{0, 1}, {1, 2}, {2, 0}, {3, 4}, {4, 5}, {5, 3}})
	for round := range 60 {
		n := 7 + rng.IntN(6)
		edges := ring(n)
		for size := n + 3 + rng.IntN(4); len(edges) < size; {
			a, b := rng.IntN(n), rng.IntN(n)
			if a != b && !slices.Contains(edges, [2]int{a, b}) && !slices.Contains(edges, [2]int{b, a}) {
				edges = append(edges, [2]int{a, b})
			}
		}
		if round%2 == 1 {
			edges = slices.Concat(edges[1:n/2], edges[n/2+1:])
		}
		numbers := rng.Perm(n)
		Cycle(n, renumber(shuffled(rng, edges), func(vertex int) int { return numbers[vertex] }))
	}
}

// ring joins each of n vertices to the next, and the last to the first.
func ring(n int) [][2]int {
	var edges [][2]int
	for vertex := range n {
		edges = append(edges, [2]int{vertex, (vertex + 1) % n})
	}
	return edges
}

// complete joins each of n vertices to all the others.
func complete(n int) [][2]int {
	var edges [][2]int
	for b := range n {
		for a := range b {
			edges = append(edges, [2]int{a, b})
		}
	}
	return edges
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

func shuffled(rng *rand.Rand, edges [][2]int) [][2]int {
	edges = slices.Clone(edges)
	rng.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	return edges
}
