package replay

import (
	"context"
	"fmt"

	"eightqueens/tools/build"
	"eightqueens/tools/internal/trace"
)

// ownTests follows a search that does without safety.Safe. A square counts as tested
// when the code writes it to its board. It returns the name of that variable too, and
// whether it saw the whole run.
func ownTests(ctx context.Context, tc *build.Toolchain, req Request, call Call) (tests []test, board string, whole bool) {
	t, err := trace.Record(ctx, tc, trace.Request{Lesson: req.Lesson, Files: req.Files, Call: fmt.Sprintf(call.Text, req.N), Queens: true, Endless: true})
	if err != nil { // then the replay goes on without them
		return nil, "", true
	}
	for _, move := range t.Moves {
		if move.Step > t.Head() {
			break
		}
		step := t.Steps[move.Step]
		at := frameOf(step.Call, step.File, step.Line)
		tests = append(tests, test{queens: move.Queens, row: len(move.Queens) - 1, asked: at, acted: at, settled: at})
	}
	return tests, t.Board, t.Cut == 0 && !t.Stopped
}

func frameOf(c *trace.Call, file string, line int) *Frame {
	if c == nil {
		return nil
	}
	_, function := c.Func()
	return &Frame{Caller: frameOf(c.Caller, c.FromFile, c.From), Call: c.Label, File: file, Line: line, site: function}
}
