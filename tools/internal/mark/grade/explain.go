package grade

import (
	"context"
	"strings"
	"sync"

	"eightqueens/tools/internal/cache"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/finding"
	"eightqueens/tools/internal/mark/mend"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/show/queens"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

type (
	// A Change is a mend, or a partial one.
	Change = mend.Change
	// A Finding is a line of the learner's, and what there is to say about it.
	Finding = finding.Finding
)

// Explains reports whether [Grader.Explain] may have anything to add to l.
func (g Grader) Explains(l Lesson) bool { return g.Mend && l.Status == judge.Fail }

// explain adds to a failed lesson its findings, and a change if one is found.
func (g Grader) explain(ctx context.Context, en *entry, l *Lesson) error {
	req := g.request(ctx, en, l.Checks)
	found, err := finding.Explain(ctx, req)
	if err != nil {
		return err
	}
	l.Mend = found.Mend
	l.Partial = found.Partial
	l.Findings = found.Findings
	if l.Mend != nil || l.Partial != nil {
		return nil
	}
	evidence, err := mend.Turns(ctx, req)
	if l.Findings == nil && err == nil {
		l.Findings, err = g.firstWrongStep(ctx, en, req.Failure())
	}
	l.Evidence = words.Plain(strings.TrimSpace(evidence + "\n\n" + found.Limit))
	return err
}

func (g Grader) request(ctx context.Context, en *entry, checks []judge.Verdict) mend.Request {
	req := mend.Request{Toolchain: g.Toolchain, Exercise: en.Exercise, Work: en.work, Program: en.program, Seed: g.Seed, Checks: checks}
	if en.Kind != course.HandedOut { // a visible test alone is too weak to tell a mend
		req.Suite = en.suite
	}
	req.Survey = sync.OnceValues(func() (judge.Survey, error) { return g.survey(ctx, en) })
	return req
}

func (g Grader) survey(ctx context.Context, en *entry) (judge.Survey, error) {
	return cache.Once(cache.KeyOf("survey", en.ID, en.AuthorFiles(), g.Seed), func() (judge.Survey, error) {
		reference, err := g.Toolchain.Build(ctx, build.Spec{Exercise: en.Exercise, Files: en.Solution()})
		if err != nil {
			return judge.Survey{}, err
		}
		defer reference.Close()
		return en.suite.Survey(ctx, reference, g.Seed)
	})
}

// firstWrongStep returns what the board's replay knows, if the lesson has one.
func (g Grader) firstWrongStep(ctx context.Context, en *entry, failure judge.Verdict) ([]Finding, error) {
	at, text, err := queens.FirstWrong(ctx, g.Toolchain, queens.Request{Lesson: en.Exercise, Files: en.work.Files, Failure: failure})
	return finding.At(en.work.Files, at, "wrong-step", text), err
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
