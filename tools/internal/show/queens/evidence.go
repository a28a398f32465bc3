package queens

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"eightqueens/tools/build"
	"eightqueens/tools/replay"
	"eightqueens/tools/words"
)

// FirstWrong says where a failing search first goes wrong, for someone who has not
// seen the replay. It returns "" if the replay cannot tell.
func FirstWrong(ctx context.Context, tc *build.Toolchain, req Request) (string, error) {
	if !slices.Contains(replay.Lessons(), req.Lesson) || slices.Contains([]string{"compile", "import", "deadlock", "memory"}, req.Failure.Mistake) {
		return "", nil
	}
	r, err := Record(ctx, tc, req)
	if errors.Is(err, ErrRefused) {
		return "", nil
	}
	if err != nil || r.Focus == nil || r.Steps[r.Focus.Step].Kind == End && r.Want == nil || r.Last().Totals.Tested == 0 {
		return "", err
	}
	step, at := r.Steps[r.Focus.Step], ""
	if own := step.Stack.Own(); own != nil {
		at = fmt.Sprintf(" (%s:%d)", own.File, own.Line)
	}
	text := fmt.Sprintf("The search of %s first goes wrong in step %s%s.", r.Call, words.Number(r.Focus.Step), at)
	if step.Kind != End {
		text += " " + step.Text
	}
	return text + " " + r.Focus.Text, nil
}
