package queens

import (
	"context"
	"fmt"
	"slices"

	"eightqueens/tools/board"
	"eightqueens/tools/build"
	"eightqueens/tools/internal/show/trace"
	"eightqueens/tools/replay"
)

// followWrites follows a search that does without safety.Safe. A square counts as tested
// when the code writes it to its board.
func (r *run) followWrites(ctx context.Context, tc *build.Toolchain, req Request, call replay.Call) {
	t, err := trace.Record(ctx, tc, trace.Request{Lesson: req.Lesson, Files: req.Files, Call: fmt.Sprintf(call.Text, req.N), Queens: true, Endless: true})
	if err != nil { // then the replay goes on without them
		return
	}
	var tests []test
	for _, move := range t.Moves {
		if move.Step > t.Head() {
			break
		}
		step := t.Steps[move.Step]
		at := frameOf(step.Call, step.File, step.Line)
		tests = append(tests, test{queens: move.Queens, row: len(move.Queens) - 1, asked: at, acted: at, settled: at})
	}
	whole := t.Cut == 0 && !t.Stopped
	solves := slices.ContainsFunc(tests, func(t test) bool { return board.Flaw(req.N, t.queens) == "" })
	if tests == nil || whole && r.answer.right && !solves && solutions(req.N) != nil {
		return // the answer comes from elsewhere, so that variable is no board
	}
	r.tests, r.board, r.cut = tests, t.Board, ""
	if !whole {
		r.cut = "statements for code with a test of its own"
	}
}

func frameOf(c *trace.Call, file string, line int) *Frame {
	if c == nil {
		return nil
	}
	_, function := c.Func()
	return &Frame{Caller: frameOf(c.Caller, c.FromFile, c.From), Call: c.Label, File: file, Line: line, site: function}
}
