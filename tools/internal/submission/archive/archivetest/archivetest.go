// Package archivetest builds folders and archives for tests.
package archivetest

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// Files maps paths to content.
type Files map[string]string

// Dir writes the files to a temporary folder and returns its path.
func (f Files) Dir(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range f {
		path := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	}
	return dir
}

// Zip returns a zip of the files, with their paths exactly as given.
func (f Files) Zip(t testing.TB) string {
	t.Helper()
	var buf bytes.Buffer
	z := zip.NewWriter(&buf)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		w, err := z.Create(name)
		require.NoError(t, err)
		write(t, w, f[name])
	}
	require.NoError(t, z.Close())
	return buf.String()
}

// Tar returns a tar of the files, with their paths exactly as given.
func (f Files) Tar(t testing.TB) string {
	t.Helper()
	var buf bytes.Buffer
	w := tar.NewWriter(&buf)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		require.NoError(t, w.WriteHeader(&tar.Header{Name: name, Size: int64(len(f[name]))}))
		write(t, w, f[name])
	}
	require.NoError(t, w.Close())
	return buf.String()
}

// Gzip returns content, compressed.
func Gzip(t testing.TB, content string) string {
	t.Helper()
	var buf bytes.Buffer
	w := gzip.NewWriter(&buf)
	write(t, w, content)
	require.NoError(t, w.Close())
	return buf.String()
}

// File writes content to a temporary file with the given name and returns its path.
func File(t testing.TB, name, content string) string {
	t.Helper()
	return filepath.Join(Files{name: content}.Dir(t), name)
}

func write(t testing.TB, w io.Writer, content string) {
	t.Helper()
	_, err := io.WriteString(w, content)
	require.NoError(t, err)
}
