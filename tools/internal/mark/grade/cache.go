package grade

import (
	"context"

	"eightqueens/tools/internal/cache"
	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/submission"
)

// Lesson grades one lesson, or recalls its grade if nothing that decides it has
// changed. So a learner's progress is derived from their code, and there is no
// record of it to lose. It leaves the search for a mend to [Grader.Explain], and has no hunt.
// It gives no marks, so it need not run a problem that is not started to see if that is broken.
func (g Grader) Lesson(ctx context.Context, sub submission.Submission, l *course.Exercise) (Lesson, error) {
	g.Mend = false
	g.Credit = config.ChecksOnly()
	if work := sub.Lessons[l.ID]; !l.Started(work.Files) {
		return g.mark(ctx, &entry{Exercise: l, work: work}), nil
	}
	sub.Lessons = map[string]submission.Work{l.ID: sub.Lessons[l.ID]} // the others have no say
	return g.cached(sub, l, func() (Lesson, error) {
		result, err := g.Grade(ctx, sub, []*course.Exercise{l})
		return result.Lessons[0], err
	})
}

// Explain returns a grade from [Grader.Lesson] with its findings, and a change if one is found.
func (g Grader) Explain(ctx context.Context, sub submission.Submission, graded Lesson) (Lesson, error) {
	if !g.Explains(graded) {
		return graded, nil
	}
	g.Credit = config.ChecksOnly()
	e := g.Catalogue.Get(graded.ID)
	return g.cached(sub, e, func() (Lesson, error) {
		en := g.open(ctx, e, sub.Lessons[e.ID])
		defer en.close()
		g.build(ctx, []*entry{en})
		if en.fault != nil {
			return graded, en.fault
		}
		err := g.explain(ctx, en, &graded)
		return graded, err
	})
}

// cached never stores a fault of the kit: such a grade has no checks.
func (g Grader) cached(sub submission.Submission, l *course.Exercise, grade func() (Lesson, error)) (graded Lesson, err error) {
	key := cache.Key(g.Key(sub, l))
	if key.Get(&graded) {
		return graded, nil
	}
	graded, err = grade()
	if err == nil && len(graded.Checks) > 0 {
		key.Put(graded)
	}
	return graded, err
}

// Key sums up all that the grade of the given lessons depends on: the work, the
// settings and the hidden tests.
func (g Grader) Key(sub submission.Submission, lessons ...*course.Exercise) string {
	parts := []any{g.Seed, g.Points, g.Mend, g.Credit}
	for _, e := range lessons {
		parts = append(parts, e.ID, sub.Lessons[e.ID])
		if g.Credit.Tests > 0 {
			parts = append(parts, sub.Tests[e.ID])
		}
		if e.Private() {
			parts = append(parts, e.List("*.go"), e.AuthorFiles())
		}
	}
	return string(cache.KeyOf(parts...))
}
