package grade

import (
	"context"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/keep"
	"eightqueens/tools/internal/mark/problem"
	"eightqueens/tools/internal/submission"
)

// Keep is [keep.Add] for the first call that a lesson fails.
func (g Grader) Keep(ctx context.Context, sub submission.Submission, l *course.Exercise, old []byte) (text []byte, name string, err error) {
	req, err := g.testRequest(ctx, sub, l)
	if err != nil {
		return nil, "", err
	}
	sample, err := g.Sample(ctx, l, req.Solution, "")
	if err != nil {
		return nil, "", err
	}
	if !l.IsProblem() {
		return keep.Add(ctx, req, old, sample, keep.ForLesson(ctx, req))
	}
	p, err := problem.Open(ctx, g.Toolchain, req.Exercise, g.Seed)
	if err != nil {
		return nil, "", err
	}
	defer p.Close()
	return keep.Add(ctx, req, old, sample, func(call string, inside bool) (d keep.Draft, err error) {
		if d.Func, d.Body, d.Helpers, err = p.Kept(ctx, g.Seed, call); !inside {
			d.Helpers = ""
		}
		return d, err
	})
}
