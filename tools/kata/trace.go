package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"eightqueens/tools/grade"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/show/page"
	"eightqueens/tools/internal/show/screen"
	"eightqueens/tools/internal/show/trace"
	"eightqueens/tools/judge"
	"eightqueens/tools/submission"
	"eightqueens/tools/tutor"
	"eightqueens/tools/words"
)

// traceFile replays a call of a file that belongs to no lesson.
func (r *replayer) traceFile(cmd *cobra.Command, grader grade.Grader) error {
	data, err := os.ReadFile(r.file)
	if err != nil {
		return fmt.Errorf("%w; name a Go file, or a lesson from kata list", err)
	}
	t, err := trace.Record(cmd.Context(), grader.Toolchain, trace.ForFile(filepath.Base(r.file), data, r.call))
	if refused, ok := errors.AsType[*trace.Refused](err); ok {
		fmt.Fprint(cmd.ErrOrStderr(), words.Wrap(words.Plain(refused.Message), ""))
		return errFellShort
	} else if err != nil {
		return err
	}
	t.Title = words.Plain(filepath.Base(r.file))
	return present(cmd, r, t, page.WriteTrace, screen.RunTrace)
}

var firstNumber = lazy.Regexp(`^(\w+\()\d+`)

// traceLesson records the call that was asked for, or else one from the hidden tests.
func (r *replayer) traceLesson(cmd *cobra.Command, tu tutor.Tutor, work submission.Submission, graded grade.Lesson) (*trace.Trace, error) {
	ctx, e := cmd.Context(), tu.Exercise(r.Lesson)
	req := trace.Request{Lesson: r.Lesson, Files: r.Files, Queens: e.Part().Number <= 2, Right: graded.Status != judge.Fail, Fails: graded.Status == judge.Fail, Reveal: tu.Offers(r.Lesson)}
	title := r.Lesson.ID() + ", your search"
	if r.reference {
		if req.Files, title = e.Files(e.Reference()), r.Lesson.ID()+", the reference search"; e.HandedOut() {
			return nil, tutor.ErrWithheld
		}
	}
	sample, err := tu.Grader.Sample(ctx, r.Lesson, req.Files, r.Func)
	if err != nil {
		return nil, err
	}
	req.Call, req.Example = cmp.Or(r.call, sample.Call), sample.Literal
	switch {
	case req.Call == "":
		return nil, fmt.Errorf("%s has no search called %q to replay; see kata read %s", r.Lesson, r.Func, r.Lesson.Digits())
	case r.N != 0 && (!req.Queens || !firstNumber().MatchString(req.Call)):
		return nil, fmt.Errorf("%s has no size for -n to set; say what to replay, as in --call %.200s", r.Lesson, tutor.Quote(sample.Call))
	case r.N != 0:
		req.Call = firstNumber().ReplaceAllString(req.Call, fmt.Sprint("${1}", r.N))
	}
	req.Endless = req.Call == sample.Call && (strings.HasPrefix(r.Failure.Mistake, "endless") || r.Failure.Mistake == "output-flood")
	if explained, err := tu.Grader.Explain(ctx, work, graded); err == nil && explained.Mend != nil && !r.reference {
		req.Mended, req.Line = explained.Mend.Apply(r.Files), explained.Mend.Line
	}
	t, err := trace.Record(ctx, tu.Grader.Toolchain, req)
	if err != nil {
		return nil, err
	}
	if t.Title = title; r.reference {
		t.Withhold()
	} else if graded.Status == judge.Fail {
		t.Fails(r.Failure, sample.Fails && req.Call == sample.Call)
	}
	return t, nil
}
