// Package tutor decides what a learner should do next, and words it. The loop
// and the plain commands both speak through it.
package tutor

import (
	"context"
	"slices"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/judge"
)

// A Tutor guides the learner in one workspace.
type Tutor struct {
	Workspace workspace.Workspace
	grade.Grader
	Flags []string // those that another run of kata needs, to know the same problems
}

// Exercise returns the exercise that a grade is of.
func (t Tutor) Exercise(graded grade.Lesson) *course.Exercise { return t.Catalogue.Get(graded.ID) }

// Work returns the learner's work as it stands.
func (t Tutor) Work() (submission.Submission, error) { return t.Workspace.Work(t.Catalogue) }

// Order returns every lesson and problem in the order to take them: the assignment's first.
func (t Tutor) Order() course.Catalogue {
	extra := t.Catalogue.Where(func(e *course.Exercise) bool { return !t.Assigned(e) })
	return slices.Concat(t.Lessons, extra)
}

// Due is like Order, without the problems that are neither set nor started.
func (t Tutor) Due(work submission.Submission) []*course.Exercise {
	return slices.DeleteFunc(t.Order(), func(l *course.Exercise) bool {
		return l.IsProblem() && !t.Assigned(l) && !l.Started(work.Lessons[l.ID].Files)
	})
}

// Offers reports whether the learner may see the solution of l.
func (t Tutor) Offers(l *course.Exercise) bool {
	return t.Solutions && l.Kind != course.HandedOut
}

// After returns the other lessons in order, from the one after l round to the
// one before it.
func (t Tutor) After(l *course.Exercise) []*course.Exercise {
	order := t.Order()
	i := slices.Index(order, l)
	return slices.Concat(order[i+1:], order[:i])
}

// Assigned reports whether l is graded.
func (t Tutor) Assigned(l *course.Exercise) bool { return t.Lessons.Has(l) }

// Current returns the grade of the first of lessons that has not passed, or of
// the last if all have.
func (t Tutor) Current(ctx context.Context, work submission.Submission, lessons []*course.Exercise) (graded grade.Lesson, err error) {
	for _, l := range lessons {
		graded, err = t.Grader.Lesson(ctx, work, l)
		if err != nil || graded.Status != judge.Pass {
			break
		}
	}
	return graded, err
}
