//go:build unix

package submission_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/submission"
	"eightqueens/tools/internal/submission/archive"
)

func TestLinksAndPipesAreNotOpened(t *testing.T) {
	outside := files{"safety.go": safety}.Dir(t)
	dir := files{"recursive.go": recursive}.Dir(t)
	require.NoError(t, os.Symlink(filepath.Join(outside, "safety.go"), filepath.Join(dir, "safety.go")))
	require.NoError(t, os.Symlink(outside, filepath.Join(dir, "folder")))
	require.NoError(t, syscall.Mkfifo(filepath.Join(dir, "pipe.go"), 0o600))

	s := read(t, dir)
	assert.Equal(t, files{"02-recursive/recursive.go": recursive}, chosen(s))
	assert.Len(t, s.Repairs, 3)

	_, err := submission.Reader{IDs: ids}.Read(filepath.Join(dir, "pipe.go"))
	require.ErrorIs(t, err, archive.ErrSpecial)

	assert.Contains(t, read(t, filepath.Join(dir, "folder")).Lessons, "01-safety", "a link that the user names is followed")
}
