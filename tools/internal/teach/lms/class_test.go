package lms

import (
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/submission"
	"eightqueens/tools/internal/submission/archive/archivetest"
)

type files = archivetest.Files

const safety = "package safety\n"

var ids = []string{"01-safety", "02-recursive"}

func open(t *testing.T, path string, r *Roster) *Class {
	t.Helper()
	c, err := Open(path, r)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, c.Close()) })
	return c
}

// describe reads every student at once, and returns a line about each.
func describe(t *testing.T, c *Class) []string {
	t.Helper()
	lines := make([]string, len(c.Students))
	var wg sync.WaitGroup
	for i, s := range c.Students {
		wg.Go(func() {
			work, err := s.Read(submission.Reader{IDs: ids})
			lines[i] = fmt.Sprintf("%s|%s|%d", s.ID, s.Name, len(work.Lessons))
			words := []string{" late", " unknown", " excused", " missing", " unreadable"}
			for j, holds := range []bool{s.Late, s.Unknown != "", s.Excused, s.Missing(), err != nil} {
				if holds {
					lines[i] += words[j]
				}
			}
			if err != nil {
				assert.ErrorIs(t, err, submission.ErrUnreadable)
			}
		})
	}
	wg.Wait()
	return lines
}

// forms returns the download as a folder and as a zip, bare and wrapped in a folder.
func forms(t *testing.T, download files) []string {
	t.Helper()
	wrapped := files{"__MACOSX/._x": ""}
	for name, content := range download {
		wrapped["submissions/"+name] = content
	}
	return []string{
		download.Dir(t),
		archivetest.File(t, "class.zip", download.Zip(t)),
		archivetest.File(t, "class.zip", wrapped.Zip(t)),
	}
}

func TestCanvasDownload(t *testing.T) {
	download := files{
		"examplemina_4821_990017_safety.go":        safety,
		"examplemina_4821_990018_2_recursive.go":   "package recursive\n",
		"examplemina_4821_990019_safety_test-1.go": safety,
		"sampleseán_LATE_4822_990020_work.zip":     files{"safety.go": safety}.Zip(t),
		"doejo_4830_text.html":                     "",
		"team_7_4824_990021_work.zip":              "PK",
		"added.go":                                 safety,
		"notes.txt":                                "",
	}
	for _, path := range forms(t, download) {
		c := open(t, path, roster(t, fixture(t, "canvas.csv"), "Queens"))
		assert.Equal(t, Canvas, c.Format)
		assert.Equal(t, []string{"notes.txt"}, c.Strays)
		assert.Equal(t, []string{
			"4821|Example, Mina|2",
			"4822|Sample, Seán|1 late",
			"4823|Placeholder, Zoë|0 excused missing",
			"4824|Madeup, Max|0 unreadable",
			"4830|doejo|0 unknown",
			"added.go|added|1 unknown",
		}, describe(t, c))
	}
}

func TestMoodleDownload(t *testing.T) {
	download := files{
		"Mina Example_3107_assignsubmission_file/safety.go":             safety,
		"Mina Example_3107_assignsubmission_onlinetext/onlinetext.html": "",
		"Seán Sample_3108_assignsubmission_file_/safety.go":             safety,
		"Participant_900_assignsubmission_file_safety.go":               safety,
	}
	for _, path := range forms(t, download) {
		c := open(t, path, roster(t, fixture(t, "moodle.csv"), ""))
		assert.Equal(t, Moodle, c.Format)
		assert.Equal(t, []string{
			"900|Participant|1 unknown", "3107|Mina Example|1", "3108|Seán Sample|1 late", "3109|Zoë Placeholder|0 missing",
		}, describe(t, c))
	}
}

func TestPlainFolder(t *testing.T) {
	download := files{
		"mina/lessons/01-safety/safety.go":     safety,
		"mina/reference/02-recursive/r.go":     "package recursive\n",
		"max/reference/01-safety/safety.go":    safety,
		"sean_2031_12_25.tar":                  files{"safety.go": safety}.Tar(t),
		"zoe_2031_12_25.zip":                   files{"safety.go": safety}.Zip(t),
		"zoe_2031_12_25/unpacked/recursive.go": "package recursive\n",
	}
	for _, path := range forms(t, download) {
		c := open(t, path, nil)
		assert.Equal(t, Plain, c.Format)
		assert.Equal(t, []string{
			"max|max|0", "mina|mina|1", "sean_2031_12_25|sean_2031_12_25|1", "zoe_2031_12_25|zoe_2031_12_25|2",
		}, describe(t, c))
	}
}

func TestClassOfOne(t *testing.T) {
	for want, download := range map[string]files{
		"mina|mina|1":      {"mina/lessons/01-safety/safety.go": safety},
		"3107|Mina|1":      {"Mina_3107_assignsubmission_file/safety.go": safety},
		"4821|mina|1 late": {"mina_LATE_4821_990017_safety.go": safety},
	} {
		for _, path := range forms(t, download) {
			assert.Equal(t, []string{want}, describe(t, open(t, path, nil)))
		}
	}
}

func TestOpenErrors(t *testing.T) {
	canvas := roster(t, fixture(t, "canvas.csv"), "Queens")
	for want, path := range map[string]string{
		"check the path":                filepath.Join(t.TempDir(), "absent"),
		"holds no submissions":          t.TempDir(),
		"unpack the download":           archivetest.File(t, "class.tar", files{"a/b.go": ""}.Tar(t)),
		"use kata grade":                files{"lessons/01-safety/safety.go": safety}.Dir(t),
		"but the roster is from Canvas": files{"Mina_4821_assignsubmission_file/safety.go": safety}.Dir(t),
	} {
		_, err := Open(path, canvas)
		assert.ErrorContains(t, err, want)
	}
}

func TestCanvasLabel(t *testing.T) {
	r := roster(t, "Student,ID,Section,Q (1)\nPoints Possible,,,1\nA,7\nB,4821\nC,4822\n", "")
	for _, c := range []struct {
		name     string
		roster   *Roster
		id, file string
	}{
		{"anon_k3Xp9_990031_work.zip", nil, "k3Xp9", "work.zip"},
		{"LATE_anon_b7Qr2_990032_work.zip", nil, "b7Qr2", "work.zip"},
		{"_4821_990017_01_safety.go", nil, "4821", "01_safety.go"},
		{"mina_4821_990017_8_queens.zip", nil, "4821", "8_queens.zip"},
		{"team_7_LATE_4821_990017_1_x.go", nil, "4821", "1_x.go"},
		{"team_8_4821_990017_x.go", r, "4821", "x.go"},
		{"team_8_4821_text.html", r, "4821", ""},
		// A file's name cannot hand it to another student.
		{"mina_4821_990017_4822_990018_x.go", r, "4821", "4822_990018_x.go"},
		{"mina_4821_990017_x_LATE_4822_990018_x.go", r, "4821", "x_LATE_4822_990018_x.go"},
		// Where two ids fit, neither is taken.
		{"team_7_4821_990017_x.go", r, "team_7_4821", "x.go"},
		{"team_7_4821_990017_x.go", nil, "team_7_4821", "x.go"},
	} {
		l, ok := canvasLabel(c.name, c.roster)
		require.True(t, ok, c.name)
		assert.Equal(t, c.id, l.id, c.name)
		assert.Equal(t, c.file, l.file, c.name)
		assert.Equal(t, strings.HasPrefix(c.id, "team"), l.doubt != "", c.name)
	}
}

// FuzzFileName checks that what a student calls a file never changes whose it is.
func FuzzFileName(f *testing.F) {
	for _, seed := range []string{"safety.go", "4822_990018_x.go", "x_LATE_4822_1_x.go", "_3108_assignsubmission_file_x.go", "text.html"} {
		f.Add(seed)
	}
	r, err := ReadRoster([]byte(fixture(f, "canvas.csv")), "Queens")
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, file string) {
		if l, ok := canvasLabel("examplemina_4821_990017_"+file, r); ok {
			assert.Equal(t, label{id: "4821", name: "examplemina", attachment: "990017", file: file}, l)
		}
		if l, ok := moodleLabel("Mina_3107_assignsubmission_file_" + file); ok {
			assert.Equal(t, label{id: "3107", name: "Mina", file: file}, l)
		}
	})
}
