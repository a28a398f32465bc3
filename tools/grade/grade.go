// Package grade takes a submission through the build and the hidden tests to a
// result. Every command that judges work goes through it.
package grade

import (
	"cmp"
	"context"
	"slices"

	"eightqueens/tools/build"
	"eightqueens/tools/course"
	"eightqueens/tools/internal/problem"
	"eightqueens/tools/internal/scratch"
	"eightqueens/tools/judge"
	"eightqueens/tools/submission"
	"eightqueens/tools/words"
)

// What holds unless an instructor says otherwise.
const (
	DefaultSeed   = 1848 // the year that Max Bezzel posed the puzzle
	DefaultPoints = 10
)

// A Grader grades submissions. It is safe for concurrent use.
type Grader struct {
	Toolchain *build.Toolchain
	Seed      uint64
	Points    map[course.Lesson]float64 // for lessons not worth DefaultPoints
	Mend      bool                      // whether to search for the mend of a lesson that fails
	Credit    float64                   // the percentage of its points that a mend of one edit earns

	TestCredit float64 // the percentage of a lesson's points that goes to its hunt
}

// Catalogue returns the exercises that g can grade: those of its toolchain.
func (g Grader) Catalogue() course.Catalogue {
	if g.Toolchain == nil {
		return course.Catalogue{}
	}
	return g.Toolchain.Catalogue
}

// Grade grades the given lessons of a submission. It fails only if ctx ends;
// any other trouble shows as a lesson whose status is Error.
func (g Grader) Grade(ctx context.Context, sub submission.Submission, lessons []course.Lesson) (Result, error) {
	result := Result{Version: version, Seed: g.Seed, Repairs: sub.Repairs}
	started := map[course.Lesson][]submission.File{}
	for _, e := range g.Catalogue().Exercises() {
		switch files := sub.Lessons[e.ID()].Files; {
		case !e.Started(files):
		case slices.Contains(lessons, e.Lesson):
			started[e.Lesson] = files
		default:
			result.Ungraded = append(result.Ungraded, e.Lesson)
		}
	}
	// A broken problem must not be built against, nor give anyone a zero.
	faults, ready := map[course.Lesson]error{}, map[course.Lesson]judge.Suite{}
	for _, l := range lessons {
		if started[l] != nil || g.Catalogue().Exercise(l).Loaded() {
			suite, done, err := g.suite(ctx, l)
			if ready[l], faults[l] = suite, err; err != nil {
				delete(started, l)
				continue
			}
			defer done()
		}
	}

	var programs map[course.Lesson]*build.Program
	dir, remove, buildErr := scratch.Make()
	if buildErr == nil {
		defer remove()
		programs, buildErr = g.Toolchain.Build(ctx, dir, started)
	}
	for _, l := range lessons {
		graded := Lesson{ID: l, Max: DefaultPoints, Checks: []judge.Verdict{}}
		if points, ok := g.Points[l]; ok {
			graded.Max = points
		}
		switch work := sub.Lessons[l.ID()]; {
		case faults[l] != nil:
			graded.spoil(faults[l])
		case work.Files == nil:
			graded.Status, graded.Message = Missing, cmp.Or(work.Problem, "found no file that says \"package "+l.Package()+"\"")
		case started[l] == nil:
			graded.Status, graded.Message = Todo, "not started"
		case buildErr != nil:
			graded.spoil(buildErr)
		default:
			g.judge(ctx, ready[l], programs[l], &graded)
			if g.Explains(graded) {
				// Only where marks rest on it does a fault in the search spoil the grade.
				if err := g.explain(ctx, ready[l], work, &graded); err != nil && g.Credit > 0 {
					graded.spoil(err)
				}
			}
		}
		g.markTests(ctx, sub, &graded)
		result.Lessons = append(result.Lessons, graded)
		result.Score, result.Max = hundredths(result.Score+graded.Score), hundredths(result.Max+graded.Max)
	}
	return result, ctx.Err()
}

// suite returns a lesson's hidden tests, which work until done is called.
func (g Grader) suite(ctx context.Context, l course.Lesson) (suite judge.Suite, done func(), err error) {
	if !l.IsProblem() {
		return suites[l], func() {}, nil
	}
	p, err := problem.Open(ctx, g.Toolchain, g.Catalogue().Exercise(l), g.Seed)
	if err != nil {
		return nil, nil, err
	}
	return p.Suite(), p.Close, nil
}

// judge runs the lesson's hidden tests and fills in its checks, score and status.
func (g Grader) judge(ctx context.Context, suite judge.Suite, program *build.Program, l *Lesson) {
	verdicts, err := suite.Run(ctx, program, g.Seed)
	if err != nil {
		l.spoil(err)
		return
	}
	l.Status, l.VisibleOnly = judge.Pass, g.Catalogue().Exercise(l.ID).HandedOut()
	earned, total := 0, 0
	for i, v := range verdicts {
		v.Message, v.Output = words.Plain(v.Message), words.Plain(v.Output)
		l.Checks = append(l.Checks, v)
		total += suite[i].Points
		if v.Status == judge.Pass {
			earned += suite[i].Points
		} else {
			l.Status = judge.Fail
		}
	}
	l.Score = hundredths(l.Max * float64(earned) / float64(total))
}

// spoil makes l the grade of a lesson on which the kit has failed.
func (l *Lesson) spoil(err error) {
	*l = Lesson{ID: l.ID, Status: Error, Max: l.Max, Checks: []judge.Verdict{}, Message: words.Plain(err.Error())}
}
