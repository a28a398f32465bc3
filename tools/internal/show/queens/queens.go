// Package queens records a learner's search, so that it can be shown step by step.
//
// It sees the search through the calls to safety.Safe. Each call names a square
// and the queens above it, and all else follows from that: a safe square gets a
// queen, and a queen that the next call no longer names has been lifted. For code
// that has a test of its own, the squares come from a trace of its variables.
//
// Every sentence and figure is decided here. The packages screen and page only
// draw them.
package queens

import (
	"fmt"
	"slices"

	"eightqueens/tools/board"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/show/view"
	"eightqueens/tools/words"
)

// A Replay is one call of the learner's code, on the board. Its focus is the first wrong step.
type Replay struct {
	view.Overview
	Lesson *course.Exercise
	N      int

	Steps    []Step        // from a Start to an End
	Nodes    []*Node       // the search tree in the order that it grew, the empty board first
	Recurses bool          // the search keeps its place in calls, not in cursors
	NoBoard  bool          // the code runs, but the board cannot show its search
	Want     *board.Square // what the right search tries in place of the wrong step, if anything
}

// A Kind says what happens in a step.
type Kind string

// The kinds of step.
const (
	Start    Kind = "start"
	Safe     Kind = "safe"     // a square is tested, and no queen attacks it
	Refused  Kind = "refused"  // a square is tested, and a queen attacks it
	Outside  Kind = "outside"  // a square is tested that is not on the board
	Place    Kind = "place"    // a queen is put on the square
	Lift     Kind = "lift"     // a queen is taken off the square
	Solution Kind = "solution" // the board is full, and right
	Flawed   Kind = "flawed"   // the code hands over a board that is no solution
	End      Kind = "end"
)

func (k Kind) isTest() bool { return k == Safe || k == Refused || k == Outside }

// A Step is one thing that the search does.
type Step struct {
	Kind     Kind
	Node     *Node         // the queens that stand after it
	Square   *board.Square // the square concerned, if there is one
	Attacker *board.Square // the queen that attacks Square, if there is one
	Stack    *Frame        // the innermost call under way, if that is known
	Text     string
	Totals   Totals // so far
}

// Cursors returns the column that each row has reached, down to the row at work.
func (s Step) Cursors() []int {
	queens := s.Node.Queens
	if s.Square != nil && s.Square.Row == len(queens) {
		return extend(queens, s.Square.Col)
	}
	return queens
}

// Totals count the work of a search.
type Totals struct{ Tested, Placed, Solutions int }

func (t Totals) String() string {
	return fmt.Sprintf("%s tested, %s placed, %s",
		words.Count(t.Tested, "square"), words.Count(t.Placed, "queen"), words.Count(t.Solutions, "solution"))
}

// Last returns the step that ends the replay.
func (r *Replay) Last() Step { return r.Steps[len(r.Steps)-1] }

// HasCursors reports whether the search is seen to keep its place in cursors.
func (r *Replay) HasCursors() bool { return !r.Recurses && r.Last().Totals.Tested > 0 }

// Whose says whose search this is.
func (r *Replay) Whose() string { return view.Whose(r.Sources == nil) }

// A Node is a board that the search reached.
type Node struct {
	Queens   []int
	Parent   *Node
	Children []*Node // in the order that they were reached
	Reached  int     // the step that first reached it
	Outcome  Outcome
	Decided  int // the step from which its outcome is known

	placedBy *Frame
}

// An Outcome is what a board turns out to be.
type Outcome string

// The outcomes. A board that merely leads on to others has none.
const (
	DeadEnd Outcome = "dead end" // every square of the next row is attacked
	Solved  Outcome = "solution"
	Illegal Outcome = "not safe" // a queen is attacked, or off the board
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
	if len(n.Queens) == size || n.Outcome == Illegal {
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
