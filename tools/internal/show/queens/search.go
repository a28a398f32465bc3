package queens

import (
	"fmt"
	"slices"

	"eightqueens/tools/board"
)

// A search adds steps and nodes to a replay, as the tests come.
type search struct {
	*Replay
	node    *Node // the queens that stand now
	totals  Totals
	partial bool // it may have tested squares that do not show
}

func newSearch(r *Replay) *search {
	s := &search{Replay: r, node: new(Node)}
	r.Nodes = []*Node{s.node}
	s.add(Step{Kind: Start, Text: r.Call + " starts with an empty board."})
	return s
}

func (s *search) add(step Step) {
	step.Node = s.node
	step.Totals = s.totals
	s.Steps = append(s.Steps, step)
}

// take adds the steps of each test, and reports whether there was room for all.
func (s *search) take(tests []test, style style, passes [][]test) bool {
	if style == newestQueen {
		passes = slices.Collect(slices.Chunk(tests, 1))
	}
	for _, pass := range passes {
		if len(s.Steps) >= MaxSteps {
			return false
		}
		if style == fullBoard {
			s.testBoard(pass)
		} else {
			s.test(pass[len(pass)-1])
		}
	}
	return true
}

// testBoard places every queen of a board, and then tests them.
func (s *search) testBoard(pass []test) {
	s.moveTo(pass[0].queens, pass[0])
	for _, t := range pass {
		s.testSquare(t)
	}
	if board.Flaw(s.N, s.node.Queens) == "" {
		s.solve(pass[len(pass)-1].settled)
	}
}

// prunes reports whether every queen that was seen to be placed is safe.
func (s *search) prunes() bool {
	return !slices.ContainsFunc(s.Nodes, func(node *Node) bool { return node.Outcome == Illegal })
}

func (s *search) test(t test) {
	if t.row < 0 || t.row >= min(s.N, len(t.queens)) {
		text := fmt.Sprintf("It tests row %d, but the rows are 0 to %d.", t.row, s.N-1)
		if t.row >= 0 && t.row < s.N {
			text = fmt.Sprintf("It tests row %d, but the slice has no entry for it.", t.row)
		}
		s.totals.Tested++
		s.add(Step{Kind: Outside, Stack: t.asked, Text: text})
		return
	}
	s.moveTo(t.queens[:t.row], t)
	if s.testSquare(t) == Safe {
		s.place(t.queens[t.row], t.acted)
		if board.Flaw(s.N, s.node.Queens) == "" {
			s.solve(t.settled)
		}
	}
}

func (s *search) testSquare(t test) Kind {
	s.totals.Tested++
	square := board.Square{Row: t.row, Col: t.queens[t.row]}
	step := Step{Square: &square, Stack: t.asked}
	switch by := attacker(t.queens[:t.row+1]); {
	case !s.onBoard(square):
		step.Kind = Outside
		step.Text = fmt.Sprintf("It tests %v: off the board.", square)
	case by != nil:
		step.Kind = Refused
		step.Attacker = by
		step.Text = fmt.Sprintf("It tests %v: attacked by %v along the %s.", square, *by, board.Line(*by, square))
	default:
		step.Kind = Safe
		step.Text = fmt.Sprintf("It tests %v: safe.", square)
	}
	s.add(step)
	return step.Kind
}

func (s *search) onBoard(square board.Square) bool { return square.Col >= 0 && square.Col < s.N }

// moveTo lifts and places queens until just the given ones stand.
func (s *search) moveTo(queens []int, t test) {
	for !startsWith(queens, s.node.Queens) {
		s.lift(t.before)
	}
	for _, col := range queens[len(s.node.Queens):] {
		s.place(col, t.asked)
	}
}

// descend moves on to the board with one more queen, and reports whether it is new.
func (s *search) descend(col int) (fresh bool) {
	parent := s.node
	s.node = parent.child(col)
	if s.node != nil {
		return false
	}
	s.node = &Node{Queens: extend(parent.Queens, col), Parent: parent, Reached: len(s.Steps)}
	if parent.Outcome == Illegal || !s.onBoard(s.node.Square()) || attacker(s.node.Queens) != nil {
		s.node.Outcome = Illegal
		s.node.Decided = s.node.Reached
	}
	parent.Children = append(parent.Children, s.node)
	s.Nodes = append(s.Nodes, s.node)
	return true
}

func (s *search) place(col int, stack *Frame) {
	fresh := s.descend(col)
	s.node.placedBy = stack
	square, by := s.node.Square(), attacker(s.node.Queens)
	text := fmt.Sprintf("It places a queen on %v.", square)
	switch {
	case !s.onBoard(square):
		text = fmt.Sprintf("It places a queen on %v, off the board.", square)
		by = nil
	case by != nil:
		text = fmt.Sprintf("It places a queen on %v, although %v attacks her.", square, *by)
	case !fresh:
		text = fmt.Sprintf("It puts the queen back on %v.", square)
	}
	if fresh {
		s.totals.Placed++
	}
	s.add(Step{Kind: Place, Square: &square, Attacker: by, Stack: stack, Text: text})
}

// lift takes the last queen off. A recursive search does that by returning to
// the call that placed her, and a loop in the branch that it took last.
func (s *search) lift(branch *Frame) {
	stack := s.node.placedBy
	if branch != nil && !s.Recurses {
		stack = branch
	}
	square := s.node.Square()
	text := fmt.Sprintf("It goes back, and lifts the queen from %v.", square)
	if s.deadEnd(s.node) && s.Last().Kind.isTest() {
		text = fmt.Sprintf("Dead end: row %d has no safe square. It lifts the queen from %v.", square.Row+1, square)
	}
	s.node = s.node.Parent
	s.add(Step{Kind: Lift, Square: &square, Stack: stack, Text: text})
}

func (s *search) deadEnd(node *Node) bool {
	return node.Outcome != Illegal && len(node.Queens) < s.N && node.open(s.N) == nil
}

func (s *search) solve(stack *Frame) {
	text := fmt.Sprintf("The solution %v again.", s.node.Queens)
	if s.node.Outcome != Solved {
		s.totals.Solutions++
		s.node.Outcome = Solved
		s.node.Decided = len(s.Steps)
		text = fmt.Sprintf("Solution %d: %v.", s.totals.Solutions, s.node.Queens)
	}
	s.add(Step{Kind: Solution, Stack: stack, Text: text})
}

// show adds a step for each board that was handed over, when that is all
// that is known of the search.
func (s *search) show(boards [][]int) {
	for _, queens := range boards[:min(len(boards), MaxSteps)] {
		s.node = s.Nodes[0]
		for _, col := range queens[:min(len(queens), s.N)] {
			s.descend(col)
		}
		flaw := board.Flaw(s.N, queens)
		if flaw == "" {
			s.solve(nil)
			continue
		}
		step := Step{Kind: Flawed, Text: fmt.Sprintf("Your code gives %.60s, but %s.", fmt.Sprint(queens), flaw)}
		for node := s.node; node.Outcome == Illegal; node = node.Parent {
			step.Square = new(node.Square())
			step.Attacker = attacker(node.Queens)
		}
		s.add(step)
	}
}

// unwind lifts the queens of a search that has nothing left to try. No later
// test shows them gone.
func (s *search) unwind() {
	for node := s.node; node != nil; node = node.Parent {
		if slices.ContainsFunc(node.open(s.N), func(col int) bool { return node.child(col) == nil }) {
			return
		}
	}
	for s.node.Parent != nil && s.totals.Tested > 0 {
		s.lift(nil)
	}
}

// end adds the last step, and marks each dead end from when the search first finds it out.
func (s *search) end(text string, stack *Frame, whole bool) {
	s.add(Step{Kind: End, Stack: stack, Text: text})
	tests := map[*Node]int{}
	for i, step := range s.Steps[:len(s.Steps)-1] {
		node, next := step.Node, s.Steps[i+1].Kind
		if step.Kind.isTest() {
			tests[node]++
		}
		leaves := next == Lift || next == End && whole
		if node.Outcome == "" && (tests[node] >= s.N || leaves && (tests[node] > 0 || s.partial)) && s.deadEnd(node) {
			node.Outcome = DeadEnd
			node.Decided = i
		}
	}
}

// A style is how much of the board a search tests at a time.
type style int

const (
	newestQueen style = iota
	everyQueen        // each time that it adds one, it tests those above her again
	fullBoard         // it tests nothing until every row has a queen
)

// styleOf finds out a search's style. Unless that is the usual one, it also returns the
// tests in passes, each of which goes along the rows of one board.
func styleOf(tests []test, n int) (style, [][]test) {
	passes := passesOf(tests)
	long := func(pass []test) bool { return len(pass) > 1 }
	moves := func(t test) bool { return !slices.Equal(t.queens, tests[0].queens) }
	if !slices.ContainsFunc(passes, long) || !slices.ContainsFunc(tests, moves) {
		return newestQueen, nil
	}
	ended := passes[:len(passes)-1] // the record may stop within the last
	switch {
	case !slices.ContainsFunc(ended, func(pass []test) bool { return !settles(pass, n) }):
		return fullBoard, passes
	case tests[0].row <= 1:
		return everyQueen, passes
	}
	return newestQueen, nil
}

// passesOf returns nil unless every pass starts at the same row.
func passesOf(tests []test) (passes [][]test) {
	for i, t := range tests {
		if t.row < 0 || t.row >= len(t.queens) {
			return nil
		}
		if t.row == tests[0].row {
			passes = append(passes, []test{t})
			continue
		}
		previous := tests[i-1]
		adjacent := t.row == previous.row+1 || t.row == previous.row-1
		if !adjacent || !slices.Equal(t.queens, previous.queens) {
			return nil
		}
		passes[len(passes)-1] = append(passes[len(passes)-1], t)
	}
	return passes
}

// settles reports whether a pass goes on until it knows if a full board is a solution.
func settles(pass []test, n int) bool {
	first, last := pass[0], pass[len(pass)-1]
	attacked := func(t test) bool { return attacker(t.queens[:t.row+1]) != nil }
	complete := min(first.row, last.row) <= 1 && max(first.row, last.row) == n-1
	return len(first.queens) == n && (complete || slices.ContainsFunc(pass, attacked))
}
