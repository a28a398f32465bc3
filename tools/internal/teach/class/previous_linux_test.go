package class

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A limit on the size of files stands in for a disk that fills during a copy.
func TestAFullDiskLeavesNoPartOfACopy(t *testing.T) {
	const room = 1 << 20
	var limit syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	for _, student := range []string{"1", "2"} { // the second drops the first, and so copies the whole run
		first := batch(t, files{"1/a.go": saying("pass")}.Dir(t), "")
		finish(t, first)
		require.NoError(t, os.WriteFile(filepath.Join(first.Out, gradesFile), make([]byte, 2*room), 0o600))
		earlier := visible(t, first.Out)
		b := batch(t, files{student + "/a.go": saying("fail")}.Dir(t), "")
		b.Out = first.Out

		require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: limit.Max}))
		_, err := b.Run(t.Context())
		require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

		require.ErrorContains(t, err, "are as they were")
		assert.Equal(t, earlier, visible(t, b.Out))
		assert.NoDirExists(t, filepath.Join(b.Out, previousDir))
		assert.NoDirExists(t, filepath.Join(b.Out, draftDir))
	}
}
