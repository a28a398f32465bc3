package grade

import (
	"context"

	"eightqueens/tools/course"
	"eightqueens/tools/internal/scratch"
	"eightqueens/tools/judge"
	"eightqueens/tools/submission"
)

// Sample is [judge.Suite.Sample] for a lesson's files. It is empty if they do not build.
func (g Grader) Sample(ctx context.Context, l course.Lesson, files []submission.File, function string) (sample judge.Sample, err error) {
	suite, done, err := g.suite(ctx, l)
	if err != nil {
		return sample, err
	}
	defer done()
	dir, remove, err := scratch.Make()
	if err != nil {
		return sample, err
	}
	defer remove()
	programs, err := g.Toolchain.Build(ctx, dir, map[course.Lesson][]submission.File{l: files})
	if err != nil || programs[l].Refusal != nil {
		return sample, err
	}
	return suite.Sample(ctx, programs[l], g.Seed, function)
}
