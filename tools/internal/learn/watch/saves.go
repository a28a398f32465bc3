package watch

import (
	"context"
	"fmt"
	"reflect"
	"time"

	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/submission"
)

const (
	pause = 100 * time.Millisecond // between two looks at the work
	calm  = 25 * time.Millisecond  // how long a change must last to count as a save
)

// A saved message holds the work as it now stands, or why it cannot be read.
type saved struct {
	work submission.Submission
	err  error
}

func (s saved) same(other saved) bool {
	return fmt.Sprint(s.err) == fmt.Sprint(other.err) && reflect.DeepEqual(s.work.Lessons, other.work.Lessons) && reflect.DeepEqual(s.work.Tests, other.work.Tests)
}

// follow reports each change to the learner's work, from last on, until ctx ends.
//
// It goes by content, so it does not matter how an editor saves. It polls, because
// a Windows drive under WSL and many network folders give no file events.
func follow(ctx context.Context, t tutor.Tutor, last saved, report func(saved)) {
	for seen, wait := last, pause; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		var now saved
		now.work, now.err = t.Work()
		wait = pause
		switch {
		case !now.same(seen): // an editor may be half way through saving
			seen, wait = now, calm
		case !now.same(last):
			last = now
			report(now)
		}
	}
}
