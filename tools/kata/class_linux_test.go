package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/submission/archive/archivetest"
	"eightqueens/tools/internal/teach/class"
	"eightqueens/tools/internal/teach/class/madeup"
	"eightqueens/tools/judge"
)

var (
	classSize    = flag.Int("class.size", 0, "students in the generated class, a tenth of them in trouble")
	classLessons = flag.String("class.lessons", "01", "the lessons that they hand in")
)

// generatedClass writes a Canvas download and its gradebook into a new folder.
func generatedClass(t *testing.T, size, troubleEvery int) (dir string, students []madeup.Student) {
	t.Helper()
	lessons, err := course.BuiltIn().Select(*classLessons)
	require.NoError(t, err)
	if *classSize > 0 {
		size, troubleEvery = *classSize, 10
	}
	students = madeup.Class(size, lessons)
	madeup.Spoil(students, troubleEvery, append(madeup.Troubles(lessons[0]), corpusTroubles(t, lessons, 19)...))
	var download, gradebook bytes.Buffer
	require.NoError(t, madeup.WriteCanvas(&download, &gradebook, students))
	return archivetest.Files{"submissions.zip": download.String(), "gradebook.csv": gradebook.String()}.Dir(t), students
}

// corpusTroubles returns n wrong solutions, from all over the corpus.
func corpusTroubles(t *testing.T, lessons []*course.Exercise, n int) (picked []madeup.Trouble) {
	t.Helper()
	var all []madeup.Trouble
	for _, l := range lessons {
		names, err := filepath.Glob(root + "/testdata/corpus/" + l.ID + "/wrong-*.txtar")
		require.NoError(t, err)
		for _, name := range names {
			script, err := txtar.ParseFile(name)
			require.NoError(t, err)
			verdict := regexp.MustCompile(`(?m)^verdict fail (\S+)`).FindSubmatch(script.Comment)
			if verdict != nil && len(script.Files) == 1 && script.Files[0].Name == l.File() {
				files := map[string][]byte{l.File(): script.Files[0].Data}
				all = append(all, madeup.Trouble{Name: name, Lesson: l, Files: files, Status: "graded", Mistake: string(verdict[1])})
			}
		}
	}
	for i := range n {
		picked = append(picked, all[i*len(all)/n])
	}
	return picked
}

func gradeClass(dir, out string, flags ...string) *exec.Cmd {
	cmd := exec.Command("kata", slices.Concat([]string{"class", "submissions.zip", "--roster", "gradebook.csv", "--lessons", *classLessons, "--out", out}, flags)...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "TMPDIR="+dir)
	return cmd
}

// watching runs cmd, and calls look again and again until it has ended.
func watching(t *testing.T, cmd *exec.Cmd, look func()) (output string, err error) {
	t.Helper()
	var text bytes.Buffer
	cmd.Stdout, cmd.Stderr = &text, &text
	require.NoError(t, cmd.Start())
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case err := <-ended:
			return text.String(), err
		case <-time.After(10 * time.Millisecond):
			look()
		}
	}
}

// peakMegabytes returns the most memory that a running process has had, or 0.
func peakMegabytes(pid int) int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	kibibytes, _, _ := strings.Cut(rest, "kB")
	n, _ := strconv.Atoi(strings.TrimSpace(kibibytes))
	return n * 1024 / 1e6
}

func contentOf(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(data)
}

func TestEveryStudentGetsTheRightRow(t *testing.T) {
	t.Parallel()
	dir, students := generatedClass(t, len(madeup.Troubles(course.Lessons()[0])), 1)
	cmd, peak, start := gradeClass(dir, "out"), 0, time.Now()
	output, err := watching(t, cmd, func() { peak = max(peak, peakMegabytes(cmd.Process.Pid)) })
	require.NoError(t, err, output)
	t.Logf("%s\n%.0f s, %.0f s of CPU, and kata itself peaked at %d MB", output,
		time.Since(start).Seconds(), (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), peak)
	assert.Less(t, peak, 200)

	var results struct{ Students []class.Row }
	require.NoError(t, json.Unmarshal([]byte(contentOf(t, dir, "out/results.json")), &results))
	require.Len(t, results.Students, len(students))
	upload := contentOf(t, dir, "out/upload.csv")
	for i, row := range results.Students {
		want := *cmp.Or(students[i].Trouble, &madeup.Trouble{Name: "right", Status: "graded"})
		require.Equal(t, students[i].ID, row.Student)
		require.EqualValues(t, want.Status, row.Status, "%s: %s", want.Name, row.Notes)
		assert.Equal(t, row.Status == class.Graded, strings.Contains(upload, ","+row.Student+","), want.Name)
		assert.NotContains(t, contentOf(t, dir, "out", row.Feedback), "\x1b")
		if row.Status != class.Graded {
			assert.Nil(t, row.Score, want.Name)
			continue
		}
		assert.Equal(t, want.Lesson == nil, *row.Score == row.Max, want.Name)
		for _, l := range row.Result.Lessons {
			if failure, _ := l.Failure(); want.Lesson != nil && l.ID == want.Lesson.ID {
				assert.Equal(t, want.Mistake, failure.Mistake, want.Name)
			} else {
				assert.Equal(t, judge.Pass, l.Status, "%s must cost one lesson only", want.Name)
			}
		}
	}
}

func TestOneJobAndAKillChangeNothing(t *testing.T) {
	t.Parallel()
	dir, students := generatedClass(t, 6, 2)
	output, err := gradeClass(dir, "whole", "--jobs", "3").CombinedOutput()
	require.NoError(t, err, "%s", output)

	cmd := gradeClass(dir, "killed", "--jobs", "1")
	_, _ = watching(t, cmd, func() {
		if done, _ := filepath.Glob(dir + "/killed/.kata-class/students/*.json"); len(done) >= len(students)/2 {
			_ = cmd.Process.Kill() // on a busy machine it may have finished, and then the rest holds too
		}
	})
	output, err = gradeClass(dir, "killed", "--jobs", "1").CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Contains(t, string(output), "unchanged since the last run")
	t.Logf("%s", output)
	about := regexp.MustCompile(`The work is from .*`) // it says if there was a run before
	for _, name := range []string{"grades.csv", "upload.csv", "results.json", "report.html"} {
		assert.Equal(t, about.ReplaceAllString(contentOf(t, dir, "whole", name), ""), about.ReplaceAllString(contentOf(t, dir, "killed", name), ""), name)
	}
}
