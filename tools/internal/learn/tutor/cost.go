package tutor

import (
	"context"
	"fmt"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// farAbove is how many times the reference's steps call for a profile. Another style of
// the same search stays below it.
const farAbove = 10

// Cost sets the steps of a lesson that has passed beside those of the reference. For any
// other, it returns "".
func (t Tutor) Cost(ctx context.Context, graded grade.Lesson) (string, error) {
	e := t.Exercise(graded)
	if graded.Status != judge.Pass || e.Kind == course.HandedOut {
		return "", nil
	}
	reference, err := t.referenceSteps(ctx, e)
	if err != nil {
		return "", err
	}
	mine := steps(graded)
	text := fmt.Sprintf("Your code took %s, and the reference %s.", words.Count(mine, "step"), words.Number(reference))
	if times := mine / max(reference, 1); times >= farAbove {
		text += fmt.Sprintf("\nThat is %s times as many. Your mark is the same. To see where they go:\n    %s --vs reference", words.Number(times), t.Command("profile", e))
	}
	return "\n" + words.Wrap(text, "  "), nil
}

// referenceSteps grades the reference, which is then in the cache.
func (t Tutor) referenceSteps(ctx context.Context, e *course.Exercise) (int, error) {
	reference, err := t.Lesson(ctx, submission.Of(e, e.Solution()), e)
	if err != nil {
		return 0, err
	}
	if reference.Status != judge.Pass {
		return 0, fmt.Errorf("could not run the reference of %s: %s", e, reference.Message)
	}
	return steps(reference), nil
}

func steps(l grade.Lesson) (total int) {
	for _, check := range l.Checks {
		total += check.Steps
	}
	return total
}
