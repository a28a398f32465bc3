package trace

import (
	"slices"
	"strconv"

	"eightqueens/tools/board"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/run/recorder"
	"eightqueens/tools/internal/show/search"
)

// A Move is a step that puts a queen in a row, to try her or to leave her there.
type Move struct {
	Step   int
	Queens []int // down to that row
}

var firstNumber = lazy.Regexp(`\((\d+)[,)]`)

// findBoard looks for the variable that holds the queens, and notes at each step where
// they stand. It is one that comes to hold a solution, or else the one with the most moves.
func (t *Trace) findBoard(req Request) {
	size := firstNumber().FindStringSubmatch(req.Call)
	if !req.Queens || size == nil {
		return
	}
	t.size, _ = strconv.Atoi(size[1])
	if t.size > 16 {
		return
	}
	var names []string
	for _, step := range t.Steps {
		for _, v := range step.Variables {
			if v.Value.mark == recorder.List && !t.usage.Masks[search.LastName(v.Name)] && !slices.Contains(names, v.Name) {
				names = append(names, v.Name)
			}
		}
	}
	best := 1
	for _, name := range names {
		moves := t.moves(name)
		score := len(moves)
		if slices.ContainsFunc(moves, func(m Move) bool { return board.Flaw(t.size, m.Queens) == "" }) {
			score += MaxSteps
		}
		if score > best {
			best = score
			t.Board = name
			t.Moves = moves
		}
	}
	if t.Moves != nil {
		t.fillQueens()
	}
}

// moves returns those of a variable, or nil if it cannot be a board.
func (t *Trace) moves(name string) (moves []Move) {
	for i, step := range t.Steps {
		v := find(step.Variables, name)
		if v == nil || v.mark != recorder.List || step.Kind == Leave || step.Kind == Answer || step.Kind == End {
			continue
		}
		if v.length > t.size {
			return nil
		}
		row := -1
		if was := t.former(step, name); was != nil && was.length == v.length-1 && len(v.parts) > 0 && v.parts[0].mark == 0 {
			row = was.length
		}
		for _, touch := range step.Touched { // a constant in a list only clears the row
			if touch.Name == name && touch.written && (len(touch.Path) > 1 || !touch.constant) {
				row = touch.Path[0]
			}
		}
		if queens := columns(v, row+1); queens != nil && queens[row] >= 0 {
			moves = append(moves, Move{i, queens})
		}
	}
	return moves
}

// former returns a variable as it was before a step. For a call, that is as the caller had it.
func (t *Trace) former(step Step, name string) *Value {
	if step.Before >= 0 {
		return find(t.Steps[step.Before].Variables, name)
	}
	if c := step.Call; c != nil && c.Caller != nil && c.Enter > 0 && c.recursive {
		return find(t.Steps[c.Enter-1].Variables, name)
	}
	return nil
}

// columns returns those of the first rows of a list of columns, or of a grid of squares.
func columns(v *Value, rows int) (queens []int) {
	vacant := []string{"0", "false", "'.'", `"."`, `""`}
	for _, row := range v.parts[:min(rows, len(v.parts))] {
		col, err := strconv.Atoi(row.text)
		if row.mark == recorder.List {
			col = slices.IndexFunc(row.parts, func(square *Value) bool { return !slices.Contains(vacant, square.text) })
			err = nil
		}
		if err != nil || row.mark != 0 && col < 0 {
			return nil
		}
		queens = append(queens, col)
	}
	if len(queens) < rows {
		return nil
	}
	return queens
}

// fillQueens fills in each step's queens. A call that returns takes its own with it.
func (t *Trace) fillQueens() {
	var queens []int
	moves := t.Moves
	for i := range t.Steps {
		step := &t.Steps[i]
		if len(moves) > 0 && moves[0].Step == i {
			queens = moves[0].Queens
			moves = moves[1:]
		} else if step.Kind == Leave && step.Call.recursive && step.Before >= 0 && !step.Call.succeeds(false) {
			queens = t.Steps[step.Before].Queens
		}
		step.Queens = queens
	}
}

// BoardAt draws the queens of a step. It reports false if the trace has none.
func (t *Trace) BoardAt(i int) (Picture, bool) {
	p := Picture{Form: Board, Text: "from " + t.Board}
	for row := 0; t.Moves != nil && row < t.size; row++ {
		cells := slices.Repeat([]string{"."}, t.size)
		if queens := t.Steps[i].Queens; row < len(queens) && queens[row] >= 0 && queens[row] < t.size {
			cells[queens[row]] = "Q"
		}
		p.Rows = append(p.Rows, cells)
	}
	return p, p.Rows != nil
}
