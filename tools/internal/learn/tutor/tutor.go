// Package tutor decides what a learner should do next, and words it. The loop
// and the plain commands both speak through it.
package tutor

import (
	"context"
	"slices"

	"eightqueens/tools/internal/config"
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

	Detour bool // the learner is on the side road, so that comes before the rest
}

// Exercise returns the exercise that a grade is of.
func (t Tutor) Exercise(graded grade.Lesson) *course.Exercise { return t.Catalogue.Get(graded.ID) }

// Work returns the learner's work as it stands.
func (t Tutor) Work() (submission.Submission, error) { return t.Workspace.Work(t.Catalogue) }

// Listed returns the exercises as a list has them: the assignment's in its own order, then
// the main road, and then the side road. A handout may have only some.
func (t Tutor) Listed() course.Catalogue {
	extra := t.Catalogue.Road().Where(func(e *course.Exercise) bool {
		return !t.Assigned(e) && (!t.Only || t.Workspace.Holds(e))
	})
	return slices.Concat(t.Lessons, extra)
}

// Order returns the exercises in the order to take them.
func (t Tutor) Order() course.Catalogue {
	listed := t.Listed()
	if !t.Detour {
		return listed
	}
	early := func(e *course.Exercise) bool { return t.Assigned(e) || e.Part().Queens }
	late := func(e *course.Exercise) bool { return !early(e) }
	return slices.Concat(listed.Where(early), listed.Where(late))
}

// OnDetour reports whether a learner has started the side road, and nothing of part 3.
func OnDetour(work submission.Submission) bool {
	started := func(e *course.Exercise) bool { return e.Started(work.Lessons[e.ID].Files) }
	lessons := course.Lessons()
	return slices.ContainsFunc(lessons.In(course.Faster), started) && !slices.ContainsFunc(lessons.In(course.OtherPuzzles), started)
}

// Part returns the part under which a learner sees e. An assignment that is not just
// part 1 is a part of its own.
func (t Tutor) Part(e *course.Exercise) course.Part {
	if t.Assigned(e) && !slices.Equal(t.Lessons, config.Default().Lessons) {
		return course.Part{Heading: "Your assignment"}
	}
	return e.Part()
}

// Due is like Order, without what is only on offer: the problems and the side road, unless
// they are set or started.
func (t Tutor) Due(work submission.Submission) []*course.Exercise {
	return slices.DeleteFunc(t.Order(), func(l *course.Exercise) bool {
		offered := l.IsProblem() || l.Part() == course.Faster && !t.Detour
		return offered && !t.Assigned(l) && !l.Started(work.Lessons[l.ID].Files)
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
		graded, err = t.Lesson(ctx, work, l)
		if err != nil || graded.Status != judge.Pass {
			break
		}
	}
	return graded, err
}
