package tutor

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// ErrWithheld reports that the assignment does not offer solutions.
var ErrWithheld = errors.New("this assignment does not offer solutions; see kata hint for any hints")

// Page returns the exercise's page in Markdown, with commands that work as typed.
func Page(e *course.Exercise) string { return typed(e.Text()) }

func typed(page string) string {
	kata := Program()
	return strings.NewReplacer("\nkata ", "\n"+kata+" ", "`kata ", "`"+kata+" ").Replace(page)
}

// Solution returns the reference and its walkthrough, in Markdown. If the
// learner's work has passed, it ends with the steps that each of the two took.
func (t Tutor) Solution(ctx context.Context, mine grade.Lesson) (string, error) {
	e := t.Exercise(mine)
	if !t.Offers(e) {
		return "", ErrWithheld
	}
	page := fmt.Sprintf("# The reference for %s\n\n```go\n%s```\n\n%s", e, e.Reference(), typed(e.Walkthrough()))
	if mine.Status != judge.Pass {
		return page, nil
	}
	reference, err := t.referenceSteps(ctx, e)
	if err != nil {
		return "", err
	}
	return page + fmt.Sprintf("\n## Steps\n\nA step is a call, a turn of a loop or a branch taken. "+
		"These are the totals over the hidden tests. They do not change your mark, and `%s` shows where they go.\n\n"+
		"```\nyour code      %13s\nthe reference  %13s\n```\n", t.Command("profile", e), words.Number(steps(mine)), words.Number(reference)), nil
}
