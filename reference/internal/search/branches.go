package search

import (
	"math/rand/v2"
	"slices"

	"eightqueens/tools/board"
	"eightqueens/tools/judge"
)

// Children returns the columns that are safe in the row after prefix.
func Children(n int, prefix []int) (cols []int) {
	above := &walk{queens: prefix}
	for col := range n {
		if len(prefix) < n && unattacked(above, len(prefix), col) {
			cols = append(cols, col)
		}
	}
	return cols
}

// Clash says which two queens of prefix attack each other, or returns "".
func Clash(prefix []int) string {
	for row, col := range prefix {
		if attacker, ok := board.Attacker(prefix, row); ok {
			return board.Attack(attacker, board.Square{Row: row, Col: col})
		}
	}
	return ""
}

// Walk calls visit with every node of the branch that begins with prefix, a
// node before its children. The slices are visit's own.
func Walk(n int, prefix []int, visit func(queens []int)) {
	visit(slices.Clone(prefix))
	for _, col := range Children(n, prefix) {
		Walk(n, append(slices.Clip(prefix), col), visit)
	}
}

// Nodes returns the size of the branch that begins with prefix.
func Nodes(n int, prefix []int) (nodes int) {
	if Clash(prefix) == "" {
		Walk(n, prefix, func([]int) { nodes++ })
	}
	return nodes
}

// Beginning returns how many solutions of size n begin with prefix.
func Beginning(n int, prefix ...int) (count int) {
	for _, queens := range Solutions(n) {
		if begins(queens, prefix) {
			count++
		}
	}
	return count
}

// RandomSolution returns a solution of size n, which must have one. It walks
// down at random and takes some queens back at a dead end, so it is quick even
// on a board too large to search.
func RandomSolution(rng *rand.Rand, n int) (queens []int) {
	for len(queens) < n {
		if cols := Children(n, queens); cols != nil {
			queens = append(queens, cols[rng.IntN(len(cols))])
		} else {
			queens = queens[:rng.IntN(len(queens))]
		}
	}
	return queens
}

// Branches is the work that the learner's code gave to bitmask.Count.
type Branches struct {
	Answer    int // what the learner's code made of it
	Prefixes  [][]int
	Nodes     int // in all the branches together
	Solutions int
}

// Branches watches the learner's code count size n.
func (s Solver) Branches(t *judge.T, n int) Branches {
	var answer Answer
	b := branchesIn(t, t.Record(tracedSteps, func() { answer = s(t, n) }), n)
	b.Answer = answer.Count
	return b
}

func branchesIn(t *judge.T, trace []judge.Event, n int) (b Branches) {
	for _, event := range trace {
		if event.Site == BitmaskCount(t) && event.Args[0][0] == n {
			prefix := event.Args[1]
			b.Prefixes = append(b.Prefixes, prefix)
			b.Nodes += Nodes(n, prefix)
			b.Solutions += Beginning(n, prefix...)
		}
	}
	return b
}

// BitmaskCount returns the site that opens bitmask.Count.
func BitmaskCount(t *judge.T) int { return t.Program().Entry("08-bitmask", "Count") }
