package grade

import (
	"context"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/judge"
)

// Sample is [judge.Suite.Sample] for a lesson's files. It is empty if they do not build.
func (g Grader) Sample(ctx context.Context, l *course.Exercise, files []source.File, function string) (sample judge.Sample, err error) {
	suite, done, err := g.suite(ctx, l)
	if err != nil {
		return sample, err
	}
	defer done()
	program, err := g.Toolchain.Build(ctx, build.Spec{Exercise: l, Files: files})
	if err != nil {
		return sample, err
	}
	defer program.Close()
	if program.Refusal != nil {
		return sample, nil
	}
	return suite.Sample(ctx, program, g.Seed, function)
}
