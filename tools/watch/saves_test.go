package watch

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/tutor"
	"eightqueens/tools/workspace"
)

func TestSavesAreNoticed(t *testing.T) {
	type sources func(context.Context, workspace.Workspace) (<-chan fsnotify.Event, <-chan time.Time)
	for name, open := range map[string]sources{
		"by events alone": func(ctx context.Context, w workspace.Workspace) (<-chan fsnotify.Event, <-chan time.Time) {
			return fileEvents(ctx, tutor.Tutor{Workspace: w}), nil
		},
		"by polling alone": func(context.Context, workspace.Workspace) (<-chan fsnotify.Event, <-chan time.Time) {
			return nil, time.Tick(10 * time.Millisecond)
		},
	} {
		t.Run(name, func(t *testing.T) {
			w, work := newWorkspace(t)
			events, ticks := open(t.Context(), w)
			if events == nil && ticks == nil {
				t.Skip("this system gives no file events")
			}
			saves := make(chan saved, 100)
			go follow(t.Context(), tutor.Tutor{Workspace: w}, saved{work: work}, events, ticks, func(s saved) { saves <- s })
			await := func(content string) {
				for s := range saves {
					if files := s.work.Lessons[first.ID()].Files; len(files) == 1 && string(files[0].Data) == content {
						return
					}
				}
			}
			path := w.Path(first.Dir() + "/" + first.File())

			require.NoError(t, os.WriteFile(path, []byte("package safety // 1\n"), 0o644))
			await("package safety // 1\n")

			// Some editors write a new file, and rename it over the old.
			require.NoError(t, os.WriteFile(path+".tmp", []byte("package safety // 2\n"), 0o644))
			require.NoError(t, os.Rename(path+".tmp", path))
			await("package safety // 2\n")

			// Others move the old file aside first.
			require.NoError(t, os.Rename(path, path+"~"))
			require.NoError(t, os.WriteFile(path, []byte("package safety // 3\n"), 0o644))
			await("package safety // 3\n")
		})
	}
}
