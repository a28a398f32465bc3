// Package tutor decides what a learner should do next, and words it. The loop
// and the plain commands both speak through it.
package tutor

import (
	"context"
	"slices"

	"eightqueens/tools/config"
	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/judge"
	"eightqueens/tools/submission"
	"eightqueens/tools/workspace"
)

// A Tutor guides the learner in one workspace.
type Tutor struct {
	Workspace workspace.Workspace
	Config    config.Config
	Grader    grade.Grader
}

// Order returns every lesson in the order to take them: the assignment's first.
func (t Tutor) Order() []course.Lesson {
	extra := slices.DeleteFunc(course.All(), t.Assigned)
	return slices.Concat(t.Config.Lessons, extra)
}

// After returns the other lessons in order, from the one after l round to the
// one before it.
func (t Tutor) After(l course.Lesson) []course.Lesson {
	order := t.Order()
	i := slices.Index(order, l)
	return slices.Concat(order[i+1:], order[:i])
}

// Assigned reports whether l is graded.
func (t Tutor) Assigned(l course.Lesson) bool { return slices.Contains(t.Config.Lessons, l) }

// Current returns the grade of the first of lessons that has not passed, or of
// the last if all have.
func (t Tutor) Current(ctx context.Context, work submission.Submission, lessons []course.Lesson) (graded grade.Lesson, err error) {
	for _, l := range lessons {
		if graded, err = t.Grader.Lesson(ctx, work, l); err != nil || graded.Status != judge.Pass {
			break
		}
	}
	return graded, err
}
