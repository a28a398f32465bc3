package queens

import (
	"slices"

	"eightqueens/tools/board"
)

// A Node is a board that the search reached.
type Node struct {
	Queens   []int
	Parent   *Node
	Children []*Node // in the order that they were reached
	Born     int     // the step that first reached it
	Fate     Fate
	Sealed   int // the step from which its fate is known

	placedBy *Frame
}

// A Fate is what a board turns out to be.
type Fate string

// The fates. A board that merely leads on to others has none.
const (
	DeadEnd Fate = "dead end" // every square of the next row is attacked
	Solved  Fate = "solution"
	Illegal Fate = "not safe" // a queen is attacked, or off the board
)

// Square returns where the node's last queen stands. The empty board has none.
func (n *Node) Square() board.Square {
	row := len(n.Queens) - 1
	return board.Square{Row: row, Col: n.Queens[row]}
}

// Leads reports whether the search passes through n on its way to other.
func (n *Node) Leads(other *Node) bool { return startsWith(other.Queens, n.Queens) }

func (n *Node) child(col int) *Node {
	for _, child := range n.Children {
		if child.Square().Col == col {
			return child
		}
	}
	return nil
}

// open returns the safe columns of the next row, on a board of the given size.
func (n *Node) open(size int) (cols []int) {
	if len(n.Queens) == size || n.Fate == Illegal {
		return nil
	}
	for col := range size {
		if attacker(extend(n.Queens, col)) == nil {
			cols = append(cols, col)
		}
	}
	return cols
}

// attacker returns the first queen that attacks the last one, or nil.
func attacker(queens []int) *board.Square {
	if square, attacked := board.Attacker(queens, len(queens)-1); attacked {
		return &square
	}
	return nil
}

// extend returns a copy of queens with one more.
func extend(queens []int, col int) []int { return append(slices.Clip(queens), col) }

func startsWith(queens, prefix []int) bool {
	return len(prefix) <= len(queens) && slices.Equal(queens[:len(prefix)], prefix)
}
