package disk

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyTheFoldersOfDeadRunsAreSwept(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv(TempVariable(), ".")
	live, remove, err := TempDir()
	require.NoError(t, err)
	assert.True(t, filepath.IsAbs(live))
	require.NoError(t, os.CopyFS("kata-dead", os.DirFS(live))) // the same files, and no one holds the lock
	require.NoError(t, os.Mkdir("kata-2031", 0o700))

	sweep(".")
	assert.DirExists(t, live)
	assert.DirExists(t, "kata-2031", "it is not kata's")
	assert.NoDirExists(t, "kata-dead")

	remove()
	assert.NoDirExists(t, live)
}

func TestTheVariableMovesTheRoot(t *testing.T) {
	dir := t.TempDir()
	t.Setenv(TempVariable(), dir)
	assert.Equal(t, dir, TempRoot())
}
