package submission_test

import (
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/submission"
	"eightqueens/tools/internal/submission/archive"
	"eightqueens/tools/internal/submission/archive/archivetest"
)

type files = archivetest.Files

var ids = []string{"01-safety", "02-recursive", "05-iterative"}

const (
	safety    = "package safety\n\nfunc Safe() {}\n"
	other     = safety + "// another version\n"
	helper    = "package safety\n\nfunc abs() {}\n"
	recursive = "package recursive\n\nfunc Solve() {}\n"
)

// clone is a checkout with one lesson's work in it, and decoys everywhere else.
var clone = files{
	"lessons/01-safety/safety.go":      safety,
	"lessons/01-safety/safety_test.go": "package safety_test",
	"lessons/01-safety/README.md":      "",
	"lessons/01-safety/.#safety.go":    other,
	"lessons/01-safety/safety.go~":     other,
	"reference/01-safety/safety.go":    other,
	"reference/02-recursive/r.go":      recursive,
	"testdata/01-safety/right.go":      other,
	"tools/kata/safety.go":             other,
	".kata/backups/safety.go":          other,
	".git/safety.go":                   other,
	"scratch/safety.go":                other,
	"submissions.zip":                  "not even a zip",
}

func read(t *testing.T, paths ...string) submission.Submission {
	t.Helper()
	s, err := submission.Reader{IDs: ids}.Read(paths...)
	require.NoError(t, err)
	return s
}

// chosen flattens s to "id/name" for each file, and "id" for each problem.
func chosen(s submission.Submission) files {
	got := files{}
	for id, work := range s.Lessons {
		if work.Problem != "" {
			got[id] = work.Problem
		}
		for _, f := range work.Files {
			got[id+"/"+f.Name] = string(f.Data)
		}
	}
	return got
}

func TestCheckout(t *testing.T) {
	dir := clone.Dir(t)
	for _, path := range []string{".", "lessons", "lessons/01-safety", "lessons/01-safety/safety.go"} {
		s := read(t, filepath.Join(dir, path))
		assert.Equal(t, files{"01-safety/safety.go": safety}, chosen(s), path)
		assert.Empty(t, s.Repairs, path)
	}
}

func TestReferenceIsReadOnlyWhenNamed(t *testing.T) {
	s := read(t, filepath.Join(clone.Dir(t), "reference"))
	assert.Equal(t, files{"01-safety/safety.go": other, "02-recursive/r.go": recursive}, chosen(s))

	gutted := maps.Clone(clone)
	maps.DeleteFunc(gutted, func(name, _ string) bool { return name[0] == 'l' || name[0] == 's' })
	nested := files{"deep/er/clone.zip": gutted.Zip(t)}.Zip(t)
	for _, path := range []string{gutted.Dir(t), archivetest.File(t, "work.zip", nested)} {
		s := read(t, path)
		assert.Empty(t, s.Lessons)
		assert.Contains(t, strings.Join(s.Repairs, "\n"), "reference: skipped")
	}
}

func TestRepairs(t *testing.T) {
	clean := files{"safety.go": safety}
	utf16 := "\xff\xfe" + strings.Join(strings.Split(safety, ""), "\x00") + "\x00"
	for _, c := range []struct {
		sent         files
		name, repair string
	}{
		{files{"a.zip": files{"b.zip": clean.Zip(t)}.Zip(t)}, "safety.go", "a.zip/b.zip: unpacked"},
		{files{"a.tar.gz": archivetest.Gzip(t, clean.Tar(t))}, "safety.go", "a.tar.gz: unpacked"},
		{files{"a.ZIP": clean.Tar(t)}, "safety.go", "a.ZIP: unpacked"},
		{files{"a.zip": clone.Zip(t)}, "safety.go", "a.zip/reference: skipped"},
		{files{"safety.go": safety, "__MACOSX/safety.go": "x", "._safety.go": "x"}, "safety.go", "__MACOSX: skipped"},
		{files{"safety (1).go": safety}, "safety-1.go", "read as safety-1.go"},
		{files{"Safety.GO": safety}, "Safety.go", "read as Safety.go"},
		{files{"safety.go.txt": safety}, "safety.go", "read as safety.go"},
		{files{"safety_windows.go": safety}, "safety-windows.go", "read as safety-windows.go"},
		{files{"_mine.go": safety}, "mine.go", "read as mine.go"},
		{files{"x.go": "\ufeff" + safety}, "x.go", "byte order mark"},
		{files{"x.go": strings.ReplaceAll(safety, "\n", "\r\n")}, "x.go", "line ends"},
		{files{"x.go": utf16}, "x.go", "UTF-16"},
		{files{"x.go": safety, "essay.pdf": "%PDF"}, "x.go", "essay.pdf: skipped"},
		{files{"x.go": safety, "safety.go": ""}, "x.go", "safety.go: skipped, as it is empty"},
		{files{"x.go": safety, "main.go": "package main"}, "x.go", "main.go: skipped"},
		{files{"x.go": safety, "old.go": "//go:build ignore\n\n" + other}, "x.go", "old.go: skipped"},
		{files{"x.go": safety, "x (1).go": safety}, "x.go", "x (1).go: skipped, as it is the same as x.go"},
		{files{"a/x.go": safety, "b/y.go": safety}, "x.go", "b/y.go: skipped, as it is the same as a/x.go"},
		{files{"x.go": safety, "rest.rar": "Rar!"}, "x.go", "cannot read rest.rar"},
	} {
		s := read(t, c.sent.Dir(t))
		assert.Equal(t, files{"01-safety/" + c.name: safety}, chosen(s), c.repair)
		assert.Contains(t, strings.Join(s.Repairs, "\n"), c.repair)
	}
}

func TestWhichLesson(t *testing.T) {
	const iterative = recursive + "// the package clause was not changed\n"
	for name, c := range map[string]struct{ sent, want files }{
		"by package clause": {
			files{"hw/one.go": safety, "hw/two.go": recursive, "hw/more.go": helper},
			files{"01-safety/one.go": safety, "01-safety/more.go": helper, "02-recursive/two.go": recursive},
		},
		"never a test": {
			files{"safety_test-1.go": safety, "Safety_Test (2).GO": safety, "safety.go": "package safety_test"},
			files{},
		},
		"a wrong clause in the lesson's folder": {
			files{"01-safety/x.go": "package main", "05-iterative/iterative.go": iterative},
			files{"01-safety/x.go": "package main", "05-iterative/iterative.go": iterative},
		},
		"a wrong clause under the lesson's name": {
			files{"safety-2.go": "pakage safety", "recursive.go": recursive, "iterative.go": iterative},
			files{"01-safety/safety-2.go": "pakage safety", "02-recursive/recursive.go": recursive, "05-iterative/iterative.go": iterative},
		},
		"a helper named like another lesson": {
			files{"safety.go": safety, "recursive.go": helper},
			files{"01-safety/safety.go": safety, "01-safety/recursive.go": helper},
		},
		"misfiled": {
			files{"01-safety/safety.go": safety, "01-safety/recursive.go": recursive},
			files{"01-safety/safety.go": safety, "02-recursive/recursive.go": recursive},
		},
		"an empty file":         {files{"safety.go": ""}, files{"01-safety/safety.go": ""}},
		"GBK comments":          {files{"x.go": safety + "// \xbb\xca\xba\xf3"}, files{"01-safety/x.go": safety + "// 皇后"}},
		"a build tag":           {files{"x.go": "//go:build plan9\n\n" + safety}, files{"01-safety/x.go": "//\n\n" + safety}},
		"ignored in its folder": {files{"01-safety/x.go": "//go:build ignore\n\n" + safety}, files{}},
		"not ignored":           {files{"01-safety/x.go": "//go:build !ignore\n\n" + safety}, files{"01-safety/x.go": "//\n\n" + safety}},
		"names that tie":        {files{"a b.go": safety, "a-b.go": helper}, files{"01-safety/a-b.go": safety, "01-safety/a-b-2.go": helper}},
	} {
		assert.Equal(t, c.want, chosen(read(t, c.sent.Dir(t))), name)
	}
}

func TestProblemsCostOneLesson(t *testing.T) {
	half := strings.Repeat("\n", submission.MaxSource/2)
	for want, sent := range map[string]files{
		"two different versions, new/safety.go and old/safety.go":   {"new/safety.go": safety, "old/safety.go": other},
		"safety (1).go and safety.go differ, and both declare Safe": {"safety.go": safety, "safety (1).go": other},
		"safety.go is larger than 64 KiB":                           {"safety.go": safety + strings.Repeat("\n", submission.MaxSource)},
		"a.go (with 1 more) is larger than 64 KiB in all":           {"a.go": safety + half, "b.go": helper + half},
	} {
		sent["recursive.go"] = recursive
		s := read(t, sent.Dir(t))
		assert.Contains(t, s.Lessons["01-safety"].Problem, want)
		assert.Empty(t, s.Lessons["01-safety"].Files)
		assert.Len(t, s.Lessons["02-recursive"].Files, 1)
	}
}

func TestSeveralPaths(t *testing.T) {
	t.Chdir(files{"a/x.go": safety, "a/y.go": helper, "b/x.go": other}.Dir(t))
	assert.Equal(t, files{"01-safety/x.go": safety, "01-safety/y.go": helper}, chosen(read(t, "a/x.go", "a/y.go")))
	assert.Contains(t, read(t, "a/x.go", "b").Lessons["01-safety"].Problem, "a/x.go and b/x.go")
}

func TestUnreadable(t *testing.T) {
	_, err := submission.Reader{IDs: ids}.Read(filepath.Join(t.TempDir(), "absent"))
	require.ErrorIs(t, err, submission.ErrUnreadable)
	require.ErrorIs(t, err, fs.ErrNotExist)

	_, err = submission.Reader{IDs: ids}.Read(archivetest.File(t, "work.zip", "PK, and then nothing"))
	require.ErrorIs(t, err, submission.ErrUnreadable)
	require.ErrorContains(t, err, "work.zip: the archive is damaged")

	nested := files{"safety.go": safety}
	for range archive.MaxNesting {
		nested = files{"in.zip": nested.Zip(t)}
	}
	assert.Len(t, read(t, nested.Dir(t)).Lessons, 1)
	_, err = submission.Reader{IDs: ids}.Read(archivetest.File(t, "out.zip", nested.Zip(t)))
	require.ErrorIs(t, err, submission.ErrUnreadable)
	assert.ErrorIs(t, err, archive.ErrLimit)
}

func TestTooMuchSource(t *testing.T) {
	for count, size := range map[int]int{submission.MaxFiles + 1: 1, submission.MaxTotal/submission.MaxSource + 1: submission.MaxSource} {
		sent := files{}
		for i := range count {
			sent[fmt.Sprint(i, ".go")] = strings.Repeat("x", size)
		}
		_, err := submission.Reader{IDs: ids}.Read(sent.Dir(t))
		assert.ErrorIs(t, err, archive.ErrLimit)
	}
}

func TestLongListOfRepairsIsCut(t *testing.T) {
	sent := files{}
	for i := range 150 {
		sent[fmt.Sprint(i, ".pdf")] = ""
	}
	repairs := read(t, sent.Dir(t)).Repairs
	assert.Equal(t, []string{"and 50 more"}, repairs[100:])
}

func FuzzRead(f *testing.F) {
	f.Add("safety (1).go", safety)
	f.Add("01-safety/a:1*/\n_linux.GO.txt", "\xff\xfep\x00")
	f.Add("x_test_.go", "//go:build ignore\r\n"+other)
	f.Add(`..\work.zip`, clone.Zip(f))
	f.Fuzz(func(t *testing.T, name, content string) {
		sent := files{strings.TrimRight(name[:min(len(name), 2000)], "/"): content, "helper.go": helper}
		s, err := submission.Reader{IDs: ids}.Read(archivetest.File(t, "work.zip", sent.Zip(t)))
		if err != nil {
			require.ErrorIs(t, err, submission.ErrUnreadable)
			s.Repairs = []string{err.Error()}
		}
		assert.NotRegexp(t, `\pC`, strings.Join(s.Repairs, ""))
		for _, work := range s.Lessons {
			assert.NotEqual(t, work.Problem == "", len(work.Files) == 0)
			assert.NotRegexp(t, `\pC`, work.Problem)
			for _, file := range work.Files {
				assert.Regexp(t, `^[\pL\pN][\pL\pN_-]*\.go$`, file.Name)
				assert.NotRegexp(t, `_(test|linux|amd64)\.go$`, file.Name)
				assert.Equal(t, strings.ToValidUTF8(string(file.Data), ""), string(file.Data))
			}
		}
	})
}

func BenchmarkReadCheckout(b *testing.B) {
	dir := clone.Dir(b)
	for b.Loop() {
		_, err := submission.Reader{IDs: ids}.Read(dir)
		require.NoError(b, err)
	}
}
