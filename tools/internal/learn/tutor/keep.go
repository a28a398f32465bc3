package tutor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/keep"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/judge"
)

// ErrNothingToKeep is wrapped by an error that is no fault: there is just no test to add.
var ErrNothingToKeep = errors.New("there is nothing to keep")

// Keep adds the call that a lesson fails to the learner's own tests, and says so.
func (t Tutor) Keep(ctx context.Context, work submission.Submission, graded grade.Lesson) (string, error) {
	l := t.Exercise(graded)
	switch failure, _ := graded.Failure(); {
	case graded.Status == judge.Pass:
		return "", fmt.Errorf("%w: %s passes every check", ErrNothingToKeep, l)
	case graded.Status != judge.Fail && graded.Status != grade.Todo:
		return "", fmt.Errorf("%w: %s: %s", ErrNothingToKeep, l, graded.Message)
	case failure.Refused():
		return "", fmt.Errorf("%w: the code has to build before a call can fail", ErrNothingToKeep)
	}
	path := l.Dir() + "/" + keep.File
	old, err := os.ReadFile(t.Workspace.Path(path))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	text, name, err := t.Grader.Keep(ctx, work, l, old)
	if errors.Is(err, keep.ErrGreen) || errors.Is(err, keep.ErrKept) {
		return "", fmt.Errorf("%w: %w", ErrNothingToKeep, err)
	}
	if err == nil {
		err = t.Workspace.Replace(path, old, text)
	}
	return fmt.Sprintf("Added %s to %s. It fails now, and will pass when your code is right.", name, t.TestFile(l)), err
}
