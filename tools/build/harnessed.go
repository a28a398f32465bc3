package build

import (
	"context"

	"eightqueens/tools/course"
	"eightqueens/tools/submission"
)

// Harnessed builds files that are screened, counted and confined like any work. But
// the driver offers what harness exports, and not the lesson's functions. That is
// one more file of the package, which is kata's own and is not screened.
func (tc *Toolchain) Harnessed(ctx context.Context, dir string, l course.Lesson, files []submission.File, harness []byte) (*Program, error) {
	own := *tc
	own.harness, own.Later = harness, false
	programs, err := own.Build(ctx, dir, map[course.Lesson][]submission.File{l: files})
	return programs[l], err
}
