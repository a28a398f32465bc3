package queens

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/judge"
	"eightqueens/tools/replay"
	"eightqueens/tools/words"
)

// The limits of a replay. The whole search of eight queens is within them.
const (
	MaxN     = 10
	MaxSteps = 25_000

	usualN = 4
)

// traceLimit is how many calls, branches and turns of a loop are recorded. It
// is lower for small boards, so that a runaway on one is cut without a wait.
func traceLimit(n int) int { return 1500 << min(max(n, usualN), 8) }

// A Request says what to replay.
type Request struct {
	Lesson  *course.Exercise // one of replay.Lessons()
	Files   []source.File    // the learner's; nil for the reference
	Failure judge.Verdict    // the first check that the files fail, if any
	Func    string           // "" for the function that fails, or else the usual one
	N       int              // 0 for a size that goes wrong, or else 4

	sized bool // N was given
}

func (req Request) fails() bool { return req.Failure.Status == judge.Fail }

// runsAway reports whether the code is to blame if the call meets a limit. A right search
// of a large board meets one too.
func (req Request) runsAway(call replay.Call) bool {
	failure := req.Failure
	if !req.fails() {
		return false
	}
	opening, _, _ := strings.Cut(call.Text, "%")
	sameFunc := strings.Contains(failure.Name, call.Func) || strings.Contains(failure.Message, opening)
	stopped := strings.HasPrefix(failure.Mistake, "endless") || failure.Mistake == "output-flood"
	return req.N <= usualN || sameFunc && stopped
}

// ErrRefused reports code that does not build. The grader says why.
var ErrRefused = errors.New("the code has to build before it can be replayed")

// Record builds the code, runs it and returns what it did.
func Record(ctx context.Context, tc *build.Toolchain, req Request) (*Replay, error) {
	files := req.Files
	if files == nil {
		files = req.Lesson.Solution()
	}
	program, err := tc.Build(ctx, build.Spec{Exercise: req.Lesson, Files: files})
	if err != nil {
		return nil, err
	}
	defer program.Close()
	if program.Refusal != nil {
		return nil, ErrRefused
	}
	call, err := choose(program, req.Func, req.Failure.Name)
	if err != nil {
		return nil, err
	}
	req.sized = req.N != 0
	if !req.sized && req.fails() {
		if req.N, err = failingSize(ctx, call, program); err != nil {
			return nil, err
		}
	}
	req.N = cmp.Or(req.N, usualN)
	run, err := runCall(ctx, call, program, req.N, traceLimit(req.N))
	if err != nil {
		return nil, err
	}
	run.cutOff = (run.endless || run.flooded) && !req.runsAway(call)
	run.tests, run.finally = follow(program, run.trace, req.N, branchLines(program, req.Files))
	if len(run.trace) >= traceLimit(req.N) {
		run.cut = words.Number(traceLimit(req.N)) + " calls, branches and turns of a loop"
	}
	if run.tests == nil && program.Mentions["safety.Safe"] == "" && req.Files != nil && !unwritten(call, program) {
		run.followWrites(ctx, tc, req, call)
	}
	return assemble(req, call, program, run), ctx.Err()
}

// A run is what one call did.
type run struct {
	trace   []wire.Event
	boards  [][]int
	answer  answer // if it returned
	crash   string // why it did not return, unless it only ran out of steps
	lost    bool   // the crash took the trace with it
	endless bool   // it ran out of steps
	loop    string // and this is where
	flooded bool   // it gave more output than there is room for
	cutOff  bool   // it met such a limit, and might have returned in the end
	prints  string

	tests   []test
	finally *Frame // the stack at the end
	board   string // the variable that the tests were read from, if they are not calls of Safe
	cut     string // the limit that the record came to, if any
}

func (r run) returned() bool { return r.crash == "" && !r.endless }

// whole reports whether the record runs to the end of the call.
func (r run) whole() bool { return r.returned() && r.cut == "" }

// runCall makes the call, and traces up to limit of its steps.
func runCall(ctx context.Context, c replay.Call, program *build.Program, n, limit int) (r run, err error) {
	verdict, err := judge.Try(ctx, program, func(t *judge.T) {
		var stop any // held back until the trace of the earlier calls is safe
		t.Budget = traceLimit(n)
		t.Room = 64 << 20 // a runaway may hand over boards without end
		r.trace = t.Record(limit, func() {
			defer func() { stop = recover() }()
			var count int
			count, r.boards = c.Run(t, n)
			r.answer = judgeAnswer(c.Goal, n, count, r.boards)
		})
		if stop != nil {
			last := t.Last()
			r.trace = append(r.trace, last.Trace...)
			r.endless = last.Kind == wire.Exhausted
			r.lost = !r.endless && last.Kind != wire.Panicked
			panic(stop)
		}
	})
	r.prints = verdict.Output
	r.flooded = verdict.Mistake == "output-flood"
	if verdict.Status == judge.Fail && !r.endless {
		// Keep what happened and its indented detail, without the advice.
		r.crash, _, _ = strings.Cut(strings.Replace(verdict.Message, "\n\n    ", " ", 1), "\n")
	} else if r.endless {
		_, r.loop, _ = strings.Cut(verdict.Message, "\n\n")
	}
	return r, err
}

// failingSize returns the size that best shows a wrong answer, or 0 if the
// small boards all come out right.
func failingSize(ctx context.Context, c replay.Call, program *build.Program) (int, error) {
	for _, n := range []int{usualN, 5, 6, 7, 8, 3, 2, 1} {
		r, err := runCall(ctx, c, program, n, 0)
		merelySlow := r.endless && n > usualN
		if err != nil || !r.answer.right && !merelySlow {
			return n, err
		}
	}
	return 0, nil
}

// FirstWrong says where a failing search first goes wrong, for someone who has not
// seen the replay. It returns no position if the replay cannot tell.
func FirstWrong(ctx context.Context, tc *build.Toolchain, req Request) (at source.Position, text string, err error) {
	if replay.Calls(req.Lesson.ID) == nil || req.Failure.Refused() || slices.Contains([]string{"deadlock", "memory"}, req.Failure.Mistake) {
		return at, "", nil
	}
	r, err := Record(ctx, tc, req)
	if err != nil || r.Focus == nil || r.Steps[r.Focus.Step].Kind == End && r.Want == nil || r.Last().Totals.Tested == 0 {
		return at, "", err
	}
	text = fmt.Sprintf("The search of %s first goes wrong in step %s.", r.Call, words.Number(r.Focus.Step))
	if step := r.Steps[r.Focus.Step]; step.Kind != End {
		text += " " + step.Text
	}
	for step := r.Focus.Step; step >= 0 && at.Line == 0; step-- { // the last step has no line
		at.File, at.Line = r.Position(step)
	}
	return at, text + " " + r.Focus.Text, nil
}
