package queens

import (
	"fmt"
	"slices"

	"eightqueens/tools/board"
	"eightqueens/tools/replay"
	"eightqueens/tools/words"
)

// A fault is the first step that leaves the right search.
type fault struct {
	Step int
	Text string        // what should have happened
	Want *board.Square // the square that the right search tries instead, if any
}

// A review looks for the first wrong step in a search that is known to be wrong.
//
// There are many right searches: columns may be tried in any order, a row at a
// time or a branch at a time, and attacked squares may be skipped unasked. So it
// does not compare with one of them. It looks for what none of them does.
type review struct {
	*Replay
	goal   replay.Goal
	answer answer
	whole  bool // the replay runs to the end of the call

	tests     map[*Node][]int // the steps that test a square below each board
	lastLift  map[*Node]int
	rows      int  // how many rows the tests reach
	backwards bool // some row is not tried from left to right
	returns   bool // the search comes back to boards that it has left
}

func (v review) firstWrong() *fault {
	v.survey()
	for i, step := range v.Steps {
		for _, rule := range []func(int, Step) *fault{v.illegal, v.outside, v.goesOn, v.repeats, v.skips, v.turnsBack} {
			if wrong := rule(i, step); wrong != nil {
				wrong.Step = i
				return wrong
			}
		}
	}
	return nil
}

func (v *review) survey() {
	v.tests = map[*Node][]int{}
	v.lastLift = map[*Node]int{}
	for i, step := range v.Steps {
		switch {
		case step.Kind == Lift:
			v.lastLift[v.Steps[i-1].Node] = i
		case step.Kind == Place:
			v.returns = v.returns || step.Node.Reached < i
		case step.Kind.isTest() && step.Square != nil:
			if earlier := v.tests[step.Node]; earlier != nil {
				v.backwards = v.backwards || step.Square.Col < v.Steps[earlier[len(earlier)-1]].Square.Col
			}
			v.tests[step.Node] = append(v.tests[step.Node], i)
			v.rows = max(v.rows, step.Square.Row+1)
		}
	}
}

// illegal finds a queen on a square that is attacked or off the board.
func (v review) illegal(_ int, step Step) *fault {
	switch {
	case step.Kind == Flawed:
		return &fault{Text: "The right search gives only boards that have one queen in each row, and no queen attacked."}
	case step.Kind == Place && step.Node.Outcome == Illegal:
		return v.instead("A search may go on only from a safe square of the board.", step.Node.Parent, step.Square.Col+1)
	}
	return nil
}

// outside finds a test off the board. Column n is fine: a loop may test a
// square before it checks the bound.
func (v review) outside(i int, step Step) *fault {
	switch {
	case step.Kind != Outside || step.Square != nil && step.Square.Col == v.N:
		return nil
	case step.Square == nil && len(step.Node.Queens) == v.N:
		return &fault{Text: "The board is full, so there is no next row. The right search goes back from here."}
	case step.Square == nil:
		return &fault{Text: "The right search asks only about rows that are on the board and in the slice."}
	case step.Square.Col < 0 || v.tests[step.Node][0] == i:
		return v.instead("Each time the search enters a row, it starts at column 0.", step.Node, 0)
	}
	return v.instead("This row has run out of columns.", step.Node, v.N)
}

// goesOn finds a search for one solution that does not stop at it.
func (v review) goesOn(i int, step Step) *fault {
	if v.goal == replay.AnyOne && i > 0 && v.Steps[i-1].Kind == Solution && step.Kind != End {
		return &fault{Text: "One solution is enough. The right search stops here, and leaves the queens where they are."}
	}
	return nil
}

// repeats finds a square that is tested again with the same queens above it.
// To ask twice in a row does no harm, if the search then moves on.
func (v review) repeats(i int, step Step) *fault {
	if !step.Kind.isTest() || step.Square == nil {
		return nil
	}
	same := slices.DeleteFunc(slices.Clone(v.tests[step.Node]), func(j int) bool { return *v.Steps[j].Square != *step.Square })
	if same[0] == i || len(same) == 2 && v.Steps[same[0]].Totals.Tested+1 == step.Totals.Tested {
		return nil
	}
	text := fmt.Sprintf("%v was tested in step %d, with the same queens above it.", *step.Square, same[0])
	if child := step.Node.child(step.Square.Col); child != nil && len(child.Queens) < v.N && (v.tests[child] == nil || v.tests[child][0] > i) {
		return &fault{Text: fmt.Sprintf("%s It is safe, so the right search leaves a queen there and goes on to row %d.", text, len(child.Queens))}
	}
	furthest := 0
	for _, j := range v.tests[step.Node] {
		if j < i {
			furthest = max(furthest, v.Steps[j].Square.Col)
		}
	}
	return v.instead(text, step.Node, furthest+1)
}

// skips finds a test that passes over a safe square.
func (v review) skips(i int, step Step) *fault {
	if !step.Kind.isTest() || step.Square == nil || v.backwards && !v.answer.misordered {
		return nil
	}
	if missed := v.missed(step.Node, i); missed != nil && missed.Col < step.Square.Col {
		return &fault{Want: missed, Text: fmt.Sprintf("This passes over %v, which is safe. The right search tries it first.", *missed)}
	}
	return nil
}

// turnsBack finds a search that leaves a board with work still to do.
func (v review) turnsBack(i int, step Step) *fault {
	switch {
	case step.Kind == End && v.whole:
		for node := step.Node; node != nil; node = node.Parent {
			if missed := v.missed(node, i); missed != nil {
				return &fault{Want: missed, Text: fmt.Sprintf("The search ends too soon: it has not tried %v%s. The right search goes on until row 0 runs out of columns.", *missed, below(node))}
			}
		}
	case step.Kind == Lift && (v.answer.misordered || v.lastLift[v.Steps[i-1].Node] == i):
		node := v.Steps[i-1].Node
		if row := len(node.Queens); row == v.rows && row < v.N && v.whole && !v.answer.right {
			return v.instead(fmt.Sprintf("Row %d still needs a queen, but your code never tests a square in it.", row), node, 0)
		}
		if missed := v.missed(node, i); missed != nil {
			return &fault{Want: missed, Text: fmt.Sprintf("It is too soon to go back: %v%s is safe, and has not been tried. The right search tries it first.", *missed, below(node))}
		}
	}
	return nil
}

// missed returns a safe square below node that the search never tries, or, if
// order is what is wrong, has not tried by step i.
func (v review) missed(node *Node, i int) *board.Square {
	mayComeLater := !v.whole && v.returns
	if v.answer.right || v.rows == 0 || mayComeLater || v.goal == replay.AnyOne && v.Last().Totals.Solutions > 0 {
		return nil
	}
	for _, col := range node.open(v.N) {
		if child := node.child(col); child == nil || v.answer.misordered && child.Reached > i {
			return &board.Square{Row: len(node.Queens), Col: col}
		}
	}
	return nil
}

// instead adds to text what the right search does when it has reached the given
// column below node.
func (v review) instead(text string, node *Node, col int) *fault {
	switch {
	case col < v.N:
		want := board.Square{Row: len(node.Queens), Col: max(col, 0)}
		return &fault{Want: &want, Text: fmt.Sprintf("%s The right search tests %v next.", text, want)}
	case node.Parent == nil:
		return &fault{Text: text + " The right search ends here."}
	}
	return &fault{Text: fmt.Sprintf("%s The right search goes back, and moves the queen on %v along.", text, node.Square())}
}

func below(node *Node) string {
	if node.Parent == nil {
		return ""
	}
	return fmt.Sprint(" below ", node.Queens)
}

// wrongEnding blames the last step, when no earlier one is at fault.
func wrongEnding(r *Replay, run run, reviewed bool) *fault {
	text := fmt.Sprintf("On a board of this size, the right search finds %s and returns.", words.Count(len(solutions(r.N)), "solution"))
	switch seen := reviewed && r.Last().Totals.Tested > 0; {
	case seen && run.crash != "":
		text = "Every square that was tested up to here fits the right search. Look at the line where it stopped."
	case seen && run.whole():
		text = "The search itself is right. Look at what your code does with a full board, and at how the answer gets back to the caller."
	}
	return &fault{Step: len(r.Steps) - 1, Text: text}
}
