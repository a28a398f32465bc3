// Package grade takes a submission through the build and the hidden tests to a
// result. Every command that judges work goes through it.
package grade

import (
	"cmp"
	"context"
	"slices"

	"eightqueens/tools/build"
	"eightqueens/tools/course"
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
}

// Grade grades the given lessons of a submission. It fails only if ctx ends;
// any other trouble shows as a lesson whose status is Error.
func (g Grader) Grade(ctx context.Context, sub submission.Submission, lessons []course.Lesson) (Result, error) {
	result := Result{Version: version, Seed: g.Seed, Repairs: sub.Repairs}
	started := map[course.Lesson][]submission.File{}
	for _, l := range course.All() {
		switch files := sub.Lessons[l.ID()].Files; {
		case !l.Started(files):
		case slices.Contains(lessons, l):
			started[l] = files
		default:
			result.Ungraded = append(result.Ungraded, l)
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
		case work.Files == nil:
			graded.Status, graded.Message = Missing, cmp.Or(work.Problem, "found no file that says \"package "+l.Package()+"\"")
		case started[l] == nil:
			graded.Status, graded.Message = Todo, "not started"
		case buildErr != nil:
			graded.Status, graded.Message = Error, buildErr.Error()
		default:
			g.judge(ctx, programs[l], &graded)
			if g.Explains(graded) {
				// Only where marks rest on it does a fault in the search spoil the grade.
				if err := g.explain(ctx, work, &graded); err != nil && g.Credit > 0 {
					graded = Lesson{ID: l, Max: graded.Max, Checks: []judge.Verdict{}, Status: Error, Message: words.Plain(err.Error())}
				}
			}
		}
		result.Lessons = append(result.Lessons, graded)
		result.Score, result.Max = hundredths(result.Score+graded.Score), hundredths(result.Max+graded.Max)
	}
	return result, ctx.Err()
}

// judge runs the lesson's hidden tests and fills in its checks, score and status.
func (g Grader) judge(ctx context.Context, program *build.Program, l *Lesson) {
	suite := suites[l.ID]
	verdicts, err := suite.Run(ctx, program, g.Seed)
	if err != nil {
		l.Status, l.Message = Error, words.Plain(err.Error())
		return
	}
	l.Status = judge.Pass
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
