package watch

import (
	"context"
	"fmt"
	"reflect"
	"time"

	"github.com/fsnotify/fsnotify"

	"eightqueens/tools/submission"
	"eightqueens/tools/tutor"
)

const (
	pollEvery = 500 * time.Millisecond
	calm      = 25 * time.Millisecond // how long a change must last to count as a save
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
// It goes by content, and file events and ticks only tell it when to look. So it
// does not matter how an editor saves, and either of the two is enough.
func follow(ctx context.Context, t tutor.Tutor, last saved, events <-chan fsnotify.Event, ticks <-chan time.Time, report func(saved)) {
	seen := last
	var again <-chan time.Time
	for {
		settled := false
		select {
		case <-ctx.Done():
			return
		case <-events:
		case <-ticks:
		case <-again:
			settled = true
		}
		var now saved
		now.work, now.err = t.Work()
		switch {
		case !now.same(seen): // an editor may be half way through saving
			seen, again = now, time.After(calm)
		case settled && !now.same(last):
			last = now
			report(now)
		}
	}
}

// fileEvents returns the events in the lessons' folders, as far as the system
// gives any, until ctx ends.
func fileEvents(ctx context.Context, t tutor.Tutor) <-chan fsnotify.Event {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil
	}
	for _, e := range t.Config.Catalogue.Exercises() {
		_ = watcher.Add(t.Workspace.Path(e.Dir())) // polling covers a folder that cannot be watched
	}
	go func() {
		for range watcher.Errors { // and an event that is lost
		}
	}()
	context.AfterFunc(ctx, func() { _ = watcher.Close() })
	return watcher.Events
}
