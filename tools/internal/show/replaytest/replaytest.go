// Package replaytest records replays for tests.
package replaytest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/show/queens"
	"eightqueens/tools/internal/show/target"
	"eightqueens/tools/internal/show/trace"
	"eightqueens/tools/internal/submission"
)

// corpus is where it lies for the packages beside this one.
const corpus = "../../../../testdata/corpus"

// Record replays src as a learner's solution, graded first as kata
// replay does. With no source, it replays the reference. A size of 0 leaves the choice open.
func Record(t *testing.T, lesson string, src []byte, n int) *queens.Replay {
	t.Helper()
	l := course.Lessons().Get(lesson)
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	req := queens.Request{Lesson: l, N: n}
	if src != nil {
		req.Files = l.Files(src)
		work := submission.Submission{Lessons: map[string]submission.Work{l.ID: {Files: req.Files}}}
		settings := config.Default()
		settings.Mend = false
		result, err := grade.Grader{Toolchain: toolchain, Config: settings}.Grade(t.Context(), work, []*course.Exercise{l})
		require.NoError(t, err)
		req.Failure, _ = result.Lessons[0].Failure()
	}
	r, err := queens.Record(t.Context(), toolchain, req)
	require.NoError(t, err)
	return r
}

// Corpus replays a solution in testdata/corpus, named like "05-iterative/right-classic".
func Corpus(t *testing.T, name string, n int) *queens.Replay {
	t.Helper()
	lesson, _, _ := strings.Cut(name, "/")
	data, err := os.ReadFile(filepath.Join(corpus, name+".txtar"))
	require.NoError(t, err)
	return Record(t, lesson, txtar.Parse(data).Files[0].Data, n)
}

// Trace records a call of source, as kata replay does for a file.
func Trace(t *testing.T, src []byte, call string) *trace.Trace {
	t.Helper()
	return record(t, trace.For(target.OfFile("code.go", src), call))
}

// FailingTrace is [Trace] for code that is known to fail a check.
func FailingTrace(t *testing.T, src []byte, call string) *trace.Trace {
	t.Helper()
	req := trace.For(target.OfFile("code.go", src), call)
	req.Fails = true
	return record(t, req)
}

func record(t *testing.T, req trace.Request) *trace.Trace {
	t.Helper()
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	recorded, err := trace.Record(t.Context(), toolchain, req)
	require.NoError(t, err)
	return recorded
}

// Changed returns a lesson's reference with one text replaced by another.
func Changed(t *testing.T, lesson, old, now string) []byte {
	t.Helper()
	l := course.Lessons().Get(lesson)
	require.Contains(t, string(l.Reference()), old)
	return []byte(strings.Replace(string(l.Reference()), old, now, 1))
}
