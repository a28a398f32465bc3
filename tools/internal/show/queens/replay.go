package queens

import (
	"fmt"

	"eightqueens/tools/board"
	"eightqueens/tools/course"
	"eightqueens/tools/internal/show/view"
	"eightqueens/tools/words"
)

// A Replay is one call of the learner's code, on the board. Its focus is the first wrong step.
type Replay struct {
	view.Overview
	Lesson course.Lesson
	N      int

	Steps    []Step        // from a Start to an End
	Nodes    []*Node       // the search tree in the order that it grew, the empty board first
	Recurses bool          // the search keeps its place in calls, not in cursors
	Blind    bool          // the code runs, but the board cannot show its search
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
