package grade

import (
	"context"
	"math"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/mend"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/show/queens"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// A Mend is a change of one or two small edits, after which a lesson passes.
type Mend = mend.Mend

// Explains reports whether [Grader.Explain] may have anything to add to l. A visible
// test alone is too weak to confirm a mend.
func (g Grader) Explains(l Lesson) bool { return g.Mend && l.Status == judge.Fail && !l.VisibleOnly }

// explain adds to a failed lesson its mend and the credit for that, or else what
// more can be seen of the failure.
func (g Grader) explain(ctx context.Context, en *entry, l *Lesson) (err error) {
	failure, _ := l.Failure()
	req := mend.Request{Toolchain: g.Toolchain, Exercise: en.Exercise, Work: en.work, Suite: en.suite, Seed: g.Seed, Checks: l.Checks}
	if l.Mend, err = mend.Find(ctx, req); err != nil {
		return err
	}
	if l.Mend != nil {
		if least := hundredths(l.Max * math.Pow(g.Credit.Mended/100, float64(l.Mend.Edits))); least > l.Score {
			l.Score = least
			l.Credited = true
		}
		return nil
	}
	if failure.Mistake == "endless-loop" {
		l.Evidence, err = mend.Turns(ctx, req)
	}
	if l.Evidence == "" && err == nil {
		l.Evidence, err = queens.FirstWrong(ctx, g.Toolchain, queens.Request{Lesson: en.Exercise, Files: en.work.Files, Failure: failure})
	}
	l.Evidence = words.Plain(l.Evidence)
	return err
}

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
