// Package estimate measures the search tree: exactly if it is small, and by
// random probes if it is too large to search.
package estimate

import (
	"math/bits"
	"math/rand/v2"
)

// Profile returns the number of nodes on each level of the search tree for an
// n by n board, from the empty board on level 0 to the solutions on level n.
func Profile(n int) []int {
	nodes := make([]int, n+1)
	var visit func(b board, level int)
	visit = func(b board, level int) {
		nodes[level]++
		for free := b.free(n); free != 0; free &= free - 1 {
			visit(b.with(free&-free), level+1)
		}
	}
	visit(board{}, 0)
	return nodes
}

// Estimate returns Knuth's estimate of the number of nodes in that tree, the
// root included: the mean of so many probes, at least 1. All its random choices
// come from rng.
func Estimate(n, probes int, rng *rand.Rand) float64 {
	sum := 0.0
	for range probes {
		sum += probe(n, rng)
	}
	return sum / float64(probes)
}

// probe walks down one random path, and returns how many nodes the tree would
// have if every path were like it.
func probe(n int, rng *rand.Rand) float64 {
	width, nodes := 1.0, 1.0
	for b := (board{}); b.free(n) != 0; {
		free := b.free(n)
		choices := bits.OnesCount(free)
		width *= float64(choices)
		nodes += width
		for range rng.IntN(choices) { // pass over so many free squares
			free &= free - 1
		}
		b = b.with(free & -free)
	}
	return nodes
}

// A board is the squares of the next row that are attacked, as masks.
type board struct{ cols, falling, rising uint }

// free returns the safe squares of the next row. A full board has none.
func (b board) free(n int) uint { return (1<<n - 1) &^ (b.cols | b.falling | b.rising) }

// with returns the board with one more queen.
func (b board) with(queen uint) board {
	return board{b.cols | queen, (b.falling | queen) << 1, (b.rising | queen) >> 1}
}
