// Package grade takes a submission through the build and the hidden tests to a
// result. Every command that judges work goes through it.
package grade

import (
	"cmp"
	"context"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/problem"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// A Grader grades submissions. It is safe for concurrent use.
type Grader struct {
	Toolchain *build.Toolchain
	config.Config
}

// Grade grades the given lessons of a submission. It fails only if ctx ends;
// any other trouble shows as a lesson whose status is Error.
func (g Grader) Grade(ctx context.Context, sub submission.Submission, lessons course.Catalogue) (Result, error) {
	result := Result{Version: version, Seed: g.Seed, Repairs: sub.Repairs}
	for _, e := range g.Catalogue {
		if !lessons.Has(e) && e.Started(sub.Lessons[e.ID].Files) {
			result.Ungraded = append(result.Ungraded, e.ID)
		}
	}
	entries := make([]*entry, len(lessons))
	for i, e := range lessons {
		entries[i] = g.open(ctx, e, sub.Lessons[e.ID])
		defer entries[i].close()
	}
	g.build(ctx, entries)
	for _, en := range entries {
		graded := g.mark(ctx, en)
		g.markTests(ctx, sub, en.Exercise, &graded)
		result.Lessons = append(result.Lessons, graded)
		result.Score = hundredths(result.Score + graded.Score)
		result.Max = hundredths(result.Max + graded.Max)
	}
	return result, ctx.Err()
}

// An entry is the work on one exercise, on its way to a mark.
type entry struct {
	*course.Exercise
	work    submission.Work
	started bool
	suite   judge.Suite
	done    func()
	program *build.Program
	fault   error // of the kit or the problem
}

// open gets the hidden tests ready. A broken problem must not be built against, nor give
// anyone a zero.
func (g Grader) open(ctx context.Context, e *course.Exercise, work submission.Work) *entry {
	en := &entry{Exercise: e, work: work, started: e.Started(work.Files)}
	if en.started || e.Private() {
		en.suite, en.done, en.fault = g.suite(ctx, e)
	}
	return en
}

func (en *entry) close() {
	if en.done != nil {
		en.done()
	}
	if en.program != nil {
		en.program.Close()
	}
}

// build builds all that is started, at once.
func (g Grader) build(ctx context.Context, entries []*entry) {
	var due []*entry
	var specs []build.Spec
	for _, en := range entries {
		if en.started && en.fault == nil {
			due = append(due, en)
			specs = append(specs, build.Spec{Exercise: en.Exercise, Files: en.work.Files})
		}
	}
	programs, err := g.Toolchain.BuildAll(ctx, specs)
	for i, en := range due {
		en.fault = err
		if err == nil {
			en.program = programs[i]
		}
	}
}

// mark returns what an entry's code earns.
func (g Grader) mark(ctx context.Context, en *entry) Lesson {
	l := Lesson{ID: en.ID, Max: g.Worth(en.Exercise), Checks: []judge.Verdict{}}
	switch {
	case en.fault != nil:
		l.setError(en.fault)
	case en.work.Files == nil:
		l.Status = Missing
		l.Message = cmp.Or(en.work.Problem, "found no file that says \"package "+en.Package()+"\"")
	case !en.started:
		l.Status = Todo
		l.Message = "not started"
	default:
		if err := g.judge(ctx, en, &l); err != nil {
			l.setError(err)
		}
	}
	return l
}

// suite returns a lesson's hidden tests, which work until done is called.
func (g Grader) suite(ctx context.Context, l *course.Exercise) (suite judge.Suite, done func(), err error) {
	if !l.IsProblem() {
		return suites[l.ID], func() {}, nil
	}
	p, err := problem.Open(ctx, g.Toolchain, l, g.Seed)
	if err != nil {
		return nil, nil, err
	}
	return p.Suite(), p.Close, nil
}

// judge runs the lesson's hidden tests, and fills in its checks, its status and its mark.
func (g Grader) judge(ctx context.Context, en *entry, l *Lesson) error {
	verdicts, err := en.suite.Run(ctx, en.program, g.Seed)
	if err != nil {
		return err
	}
	l.Status = judge.Pass
	l.VisibleOnly = en.Kind == course.HandedOut
	for _, v := range verdicts {
		v.Message = words.Plain(v.Message)
		v.Output = words.Plain(v.Output)
		l.Checks = append(l.Checks, v)
		if v.Status != judge.Pass {
			l.Status = judge.Fail
		}
	}
	shares, rule, err := g.weigh(ctx, en.suite, en.program, verdicts, l.Max)
	if err != nil {
		return err
	}
	l.Score = shares.score(l.Max)
	l.Rule = rule
	if failure, _ := l.Failure(); failure.Refused() {
		l.Rule = "The code does not compile"
	}
	if err := g.creditUnbuilt(ctx, en, l); err != nil || !g.Explains(*l) {
		return err
	}
	// Only where marks rest on it does a fault in the search spoil the grade.
	if err := g.explain(ctx, en, l); err != nil && g.Credit.Mended > 0 {
		return err
	}
	g.creditMend(shares, l)
	return nil
}

// setError makes l the grade of a lesson on which the kit has failed.
func (l *Lesson) setError(err error) {
	*l = Lesson{ID: l.ID, Status: Error, Max: l.Max, Checks: []judge.Verdict{}, Message: words.Plain(err.Error())}
}
