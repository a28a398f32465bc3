package gradescope

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/submission/archive/archivetest"
)

func TestTheScriptsStandAtTheRoot(t *testing.T) {
	path := filepath.Join(t.TempDir(), "autograder.zip")
	for _, version := range []string{"go1.26.0", "go1.26.1"} { // the second replaces the first
		require.NoError(t, Write(path, Kata{goVersion: version}, config.Default()))
	}
	z, err := zip.OpenReader(path)
	require.NoError(t, err)
	defer func() { assert.NoError(t, z.Close()) }()
	for _, name := range []string{"setup.sh", "run_autograder"} {
		info, err := fs.Stat(z, name)
		require.NoError(t, err)
		assert.EqualValues(t, 0o755, info.Mode().Perm(), name)
		script, err := fs.ReadFile(z, name)
		require.NoError(t, err)
		assert.NotContains(t, string(script), "\r", name)
	}
	version, err := fs.ReadFile(z, "go-version")
	require.NoError(t, err)
	assert.Equal(t, "go1.26.1\n", string(version))
}

func TestADownloadIsNotReplaced(t *testing.T) {
	path := archivetest.File(t, "submissions.zip", archivetest.Files{"work.go": ""}.Zip(t))
	assert.ErrorContains(t, Write(path, Kata{}, config.Default()), "is not an autograder")
}

func TestAnotherSystemSaysWhatItNeeds(t *testing.T) {
	_, err := crossBuild(t.Context(), t.TempDir())
	require.ErrorContains(t, err, "--binary")

	self, err := os.Executable()
	require.NoError(t, err)
	for _, path := range []string{self, archivetest.File(t, "kata", "no program")} {
		_, err = Program(t.Context(), path, "")
		assert.ErrorContains(t, err, "is not a kata for linux/amd64")
	}
}

func TestAnotherSystemBuildsFromAClone(t *testing.T) {
	kit := archivetest.Files{"go.mod": "module eightqueens\ngo 1.26", "tools/kata/main.go": "package main\nfunc main() {}"}.Dir(t)
	t.Setenv("GOOS", "windows")
	kata, err := crossBuild(t.Context(), kit)
	require.NoError(t, err)
	assert.Equal(t, "\x7fELF", string(kata.data[:4]))
	assert.Regexp(t, `^go1\.\d+`, kata.goVersion)
}
