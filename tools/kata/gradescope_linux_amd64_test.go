package main

import (
	"archive/zip"
	"encoding/json"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/submission/archive/archivetest"
)

func TestTheAutograderRunsInGradescopesMemory(t *testing.T) {
	t.Parallel()
	lessons := course.Lessons()[:2]
	dir := archivetest.Files{
		"settings.toml":           "lessons = '01-02'\nseed = 424242\n[points]\nsafety = 30",
		"submission/kata.toml":    "[points]\nsafety = 1000",
		"submission/safety.go":    string(lessons[0].Reference()),
		"submission/recursive.go": "package recursive\nfunc Solve(n int, visit func([]int)) {\n var all [][]byte\n for {\n  all = append(all, make([]byte, 1<<20))\n  for i := 0; i < 1<<20; i += 4096 { all[len(all)-1][i] = 1 }\n }\n}",
	}.Dir(t)
	pack := exec.Command("kata", "gradescope", "bundle.zip", "--config", "settings.toml")
	pack.Dir = dir
	output, err := pack.CombinedOutput()
	require.NoError(t, err, "%s", output)
	unzip(t, dir+"/bundle.zip", dir+"/source")

	cmd, peak := exec.Command(dir+"/source/run_autograder"), 0
	cmd.Env, cmd.SysProcAttr = append(os.Environ(), "AUTOGRADER="+dir), &syscall.SysProcAttr{Setsid: true}
	text, err := watching(t, cmd, func() { peak = max(peak, sessionMegabytes(cmd.Process.Pid)) })
	require.NoError(t, err, text)
	peak = max(peak, int(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024/1e6)
	t.Logf("all its processes together peaked at %d MB", peak)
	assert.Less(t, peak, 768)

	var results struct {
		Score float64
		Tests []struct{ Status, Output string }
	}
	text = contentOf(t, dir, "results/results.json")
	require.NoError(t, json.Unmarshal([]byte(text), &results))
	require.Len(t, results.Tests, 2, text)
	assert.EqualValues(t, 30, results.Score)
	assert.Equal(t, "passed", results.Tests[0].Status)
	assert.Contains(t, results.Tests[1].Output, "ran out of memory")
	assert.NotContains(t, text, "424242")
}

// sessionMegabytes adds up the peaks of the living processes in a session.
func sessionMegabytes(leader int) (sum int) {
	entries, _ := os.ReadDir("/proc")
	for _, e := range entries {
		if pid, err := strconv.Atoi(e.Name()); err == nil {
			if session, _ := unix.Getsid(pid); session == leader {
				sum += peakMegabytes(pid)
			}
		}
	}
	return sum
}

func unzip(t *testing.T, path, dir string) {
	t.Helper()
	z, err := zip.OpenReader(path)
	require.NoError(t, err)
	require.NoError(t, os.CopyFS(dir, z))
	require.NoError(t, z.Close())
}
