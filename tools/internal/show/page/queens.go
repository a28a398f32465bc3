package page

import (
	"eightqueens/tools/board"
	"eightqueens/tools/internal/show/queens"
)

// queensData is a replay on a board as queens.js reads it. There are tens of thousands of steps,
// so each is a short array, and what they share is given by index.
type queensData struct {
	N      int      `json:"n"`
	Steps  [][]any  `json:"steps"`
	Nodes  [][]any  `json:"nodes"`
	Frames []frame  `json:"frames"`
	Words  []string `json:"words"`
	Wrong  []any    `json:"wrong"`
}

type frame struct {
	Caller int    `json:"caller"`
	Call   string `json:"call"`
	File   string `json:"file"`
	Line   int    `json:"line"`
}

func packQueens(r *queens.Replay) queensData {
	d := queensData{N: r.N}
	nodes := newTable[*queens.Node]()
	frames := newTable[frame]()
	words := newTable[string]()
	for _, node := range r.Nodes {
		parent, col := -1, 0
		if node.Parent != nil {
			parent = nodes.index(node.Parent)
			col = node.Square().Col
		}
		nodes.index(node)
		d.Nodes = append(d.Nodes, []any{parent, col, node.Reached, node.Outcome, node.Decided})
	}
	var stack func(f *queens.Frame) int
	stack = func(f *queens.Frame) int {
		if f == nil {
			return -1
		}
		return frames.index(frame{stack(f.Caller), f.Call, f.File, f.Line})
	}
	for _, s := range r.Steps {
		d.Steps = append(d.Steps, []any{
			words.index(string(s.Kind)), words.index(s.Text), nodes.index(s.Node), stack(s.Stack),
			pair(s.Square), pair(s.Attacker), s.Totals.Tested, s.Totals.Placed, s.Totals.Solutions,
		})
	}
	if r.Focus != nil {
		d.Wrong = []any{r.Focus.Step, pair(r.Want)}
	}
	d.Frames = frames.list
	d.Words = words.list
	return d
}

func pair(square *board.Square) []int {
	if square == nil {
		return nil
	}
	return []int{square.Row, square.Col}
}
