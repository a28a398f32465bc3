package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"path"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/submission/archive/archivetest"
)

type files = archivetest.Files

// unpack returns what an archive holds, with the error in place of any content that
// cannot be read.
func unpack(t *testing.T, b *Budget, data string) (files, error) {
	t.Helper()
	defer b.Close()
	root, err := b.Unpack(Entry{open: func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(data)), nil }}, 0)
	if err != nil {
		return nil, err
	}
	found := files{}
	var walk func(string, Entry) error
	walk = func(at string, dir Entry) error {
		entries, err := b.List(dir)
		for _, e := range entries {
			require.NotContains(t, []string{"", ".", ".."}, e.Name)
			require.NotRegexp(t, `[/\\\pC]`, e.Name)
			if name := path.Join(at, e.Name); e.IsDir() {
				if err := walk(name, e); err != nil {
					return err
				}
			} else if content, err := b.Read(e, 100); err != nil {
				found[name] = err.Error()
			} else {
				found[name] = string(content)
			}
		}
		return err
	}
	return found, walk("", root)
}

func TestUnpackKeepsEveryPathInside(t *testing.T) {
	packed := files{
		"./a/b.go":            "dot",
		"/abs.go":             "absolute",
		"a/../../up.go":       "climbing",
		`w\x.go`:              "backslash",
		"\xbb\xca\xba\xf3.go": "GBK",
		"f\x81r.go":           "CP437",
		"e\u0301.go":          "decomposed",
		"\x1b[2J\u202ex.go":   "control",
	}
	want := files{
		"a/b.go": "dot", "abs.go": "absolute", "a/up.go": "climbing", "w/x.go": "backslash",
		"皇后.go": "GBK", "für.go": "CP437", "é.go": "decomposed", "[2Jx.go": "control",
	}
	for format, data := range map[string]string{
		"zip": packed.Zip(t), "tar": packed.Tar(t), "tar.gz": archivetest.Gzip(t, packed.Tar(t)),
	} {
		got, err := unpack(t, new(Budget), data)
		require.NoError(t, err, format)
		assert.Equal(t, want, got, format)
	}
}

func TestTarLinksAndPipesAreSpecial(t *testing.T) {
	var buf bytes.Buffer
	w := tar.NewWriter(&buf)
	want := files{}
	for name, kind := range map[string]byte{"soft": tar.TypeSymlink, "hard": tar.TypeLink, "pipe": tar.TypeFifo} {
		require.NoError(t, w.WriteHeader(&tar.Header{Name: name, Typeflag: kind, Linkname: "elsewhere"}))
		want[name] = ErrSpecial.Error()
	}
	require.NoError(t, w.Close())

	got, err := unpack(t, new(Budget), buf.String())
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func TestZipLinksAndPasswords(t *testing.T) {
	link := &zip.FileHeader{Name: "link"}
	link.SetMode(fs.ModeSymlink)
	var buf bytes.Buffer
	w := zip.NewWriter(&buf)
	for _, h := range []*zip.FileHeader{link, {Name: "locked", Flags: 1}} {
		_, err := w.CreateHeader(h)
		require.NoError(t, err)
	}
	require.NoError(t, w.Close())

	got, err := unpack(t, new(Budget), buf.String())
	require.NoError(t, err)
	assert.Equal(t, ErrSpecial.Error(), got["link"])
	assert.Contains(t, got["locked"], "needs a password")
}

func TestUnpackNamesTheDamage(t *testing.T) {
	one := files{"a.go": strings.Repeat("x", 600)}
	for data, want := range map[string]string{
		"":                                  "empty file",
		"Rar!\x1a\x07":                      "not a zip, tar or tar.gz",
		one.Zip(t)[:40]:                     "damaged",
		one.Tar(t)[:700]:                    "damaged",
		archivetest.Gzip(t, "payload")[:15]: "damaged",
	} {
		_, err := unpack(t, new(Budget), data)
		require.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, "pack the files again")
	}
}

func TestLimits(t *testing.T) {
	many := files{}
	for i := range MaxEntries + 1 {
		many[fmt.Sprint(i)] = ""
	}
	wide := files{}
	for i := range 100 {
		wide[strings.Repeat("x", MaxIndex/99)+fmt.Sprint(i)] = ""
	}
	const left = 10_000 // a nearly spent budget keeps the test small
	for name, c := range map[string]struct {
		budget Budget
		data   string
		want   error
	}{
		"many in a zip":    {Budget{}, many.Zip(t), errTooMany},
		"many in a tar":    {Budget{}, many.Tar(t), errTooMany},
		"a zip's index":    {Budget{}, wide.Zip(t), errTooWide},
		"a tar's index":    {Budget{}, wide.Tar(t), errTooWide},
		"many folders":     {Budget{entries: MaxEntries - 2}, files{"a/b/c": ""}.Zip(t), errTooMany},
		"long path":        {Budget{}, files{strings.Repeat("a/", MaxPath) + "b": ""}.Zip(t), errTooLong},
		"big when packed":  {Budget{bytes: MaxBytes - left}, strings.Repeat("x", left+1), errTooBig},
		"big when swollen": {Budget{bytes: MaxBytes - left}, archivetest.Gzip(t, strings.Repeat("x", left)), errTooBig},
	} {
		_, err := unpack(t, &c.budget, c.data)
		require.ErrorIs(t, err, ErrLimit, name)
		assert.ErrorIs(t, err, c.want, name)
	}
}

func TestABombCostsNoMemory(t *testing.T) {
	bomb := strings.Repeat(archivetest.Gzip(t, string(make([]byte, 1<<20))), MaxBytes>>20+1)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := unpack(t, new(Budget), bomb)
	runtime.ReadMemStats(&after)
	require.ErrorIs(t, err, errTooBig)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(8<<20))
}

func TestNoTemporaryFolderIsNotDamage(t *testing.T) {
	data, absent := files{"a.go": ""}.Zip(t), path.Join(t.TempDir(), "absent")
	t.Setenv("TMPDIR", absent)
	t.Setenv("TMP", absent)
	_, err := unpack(t, new(Budget), data)
	assert.ErrorIs(t, err, ErrSpool)
}

func FuzzUnpack(f *testing.F) {
	seed := files{"a/b.go": "package b", `..\c.go`: "", "/\xbb\xca": "x"}
	f.Add(seed.Zip(f))
	f.Add(seed.Tar(f))
	f.Add(archivetest.Gzip(f, seed.Tar(f)))
	f.Fuzz(func(t *testing.T, data string) {
		found, _ := unpack(t, &Budget{bytes: MaxBytes - 1<<20}, data)
		for name := range found {
			assert.True(t, fs.ValidPath(name), name)
		}
	})
}
