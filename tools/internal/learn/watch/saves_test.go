package watch

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/mark/grade"
)

func TestSavesAreNoticed(t *testing.T) {
	w, work := newWorkspace(t)
	saves := make(chan saved, 100)
	go follow(t.Context(), tutor.Tutor{Workspace: w, Grader: grade.Grader{Config: config.Default()}}, saved{work: work}, func(s saved) { saves <- s })
	await := func(content string) {
		for s := range saves {
			if files := s.work.Lessons[first.ID].Files; len(files) == 1 && string(files[0].Data) == content {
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

	// Some drives keep coarse times, so a save may change neither the time nor the size.
	before, err := os.Stat(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, []byte("package safety // 4\n"), 0o644))
	require.NoError(t, os.Chtimes(path, before.ModTime(), before.ModTime()))
	await("package safety // 4\n")
}
