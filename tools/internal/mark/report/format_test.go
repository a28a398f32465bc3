package report

import (
	"encoding/json"
	"encoding/xml"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/judge"
)

const markup = "</failure><b>&\""

func sample() grade.Result {
	return grade.Result{Seed: 987654, Score: 14, Max: 40, Repairs: []string{"a.zip: unpacked"}, Lessons: []grade.Lesson{
		{ID: "01-safety", Status: judge.Pass, Score: 10, Max: 10, Checks: []judge.Verdict{{Name: "small", Status: judge.Pass}}},
		{ID: "02-recursive", Status: judge.Fail, Score: 4, Max: 10, Checks: []judge.Verdict{
			{Name: "small", Status: judge.Fail, Mistake: "base-case", Message: "wrong\n" + markup, Output: "\x00printed"},
			{Name: "large", Status: judge.Skip},
		}},
		{ID: "03-count", Status: judge.Fail, Max: 10, Checks: []judge.Verdict{
			{Name: "small", Status: judge.Fail, Mistake: "compile", Message: "does not compile"},
			{Name: "large", Status: judge.Skip},
		}},
		{ID: "04-collect", Status: grade.Todo, Max: 10, Message: "not started"},
	}}
}

func written(t *testing.T, format string, r grade.Result) []byte {
	t.Helper()
	var b strings.Builder
	require.NoError(t, Formats[format](&b, r))
	return []byte(b.String())
}

func TestJUnit(t *testing.T) {
	var got junitSuites
	require.NoError(t, xml.Unmarshal(written(t, "junit", sample()), &got))
	assert.Equal(t, junitCounts{Tests: 6, Failures: 2, Errors: 2, Skipped: 1}, got.junitCounts)
	assert.Equal(t, junitCase{
		Name: "02-recursive: small", Class: "02-recursive", Output: "\ufffdprinted",
		Failure: &junitNote{"wrong", "base-case", "wrong\n" + markup},
	}, got.Suites[1].Cases[0])
	assert.Equal(t, junitCounts{Tests: 2, Errors: 2}, got.Suites[2].junitCounts, "a build failure is an error on each case")
	assert.Equal(t, junitCounts{Tests: 1, Failures: 1}, got.Suites[3].junitCounts, "a stub must not look like a pass")
}

func TestGradescope(t *testing.T) {
	var got map[string]any
	require.NoError(t, json.Unmarshal(written(t, "gradescope", sample()), &got))
	assert.EqualValues(t, 14, got["score"])
	assert.Equal(t, "text", got["output_format"])
	assert.Equal(t, map[string]any{
		"name": "04-collect", "number": "4", "score": 0.0, "max_score": 10.0,
		"status": "failed", "output": "  not started\n", "visibility": "visible",
	}, got["tests"].([]any)[3])
	assert.Contains(t, string(written(t, "gradescope", grade.Result{})), `"score": 0`)
}

func TestAFaultOfTheKitIsNoZero(t *testing.T) {
	r := sample()
	r.Lessons[3].Status = grade.Error
	assert.NotContains(t, string(written(t, "gradescope", r)), "score")
	assert.Contains(t, string(written(t, "junit", r)), `<error message="not started" type="error">`)
	assert.Contains(t, Feedback(r), "04-collect: not graded")
}

func TestFeedback(t *testing.T) {
	text := Feedback(sample())
	for _, want := range []string{"02-recursive: 4 of 10 points", "First to mend: base-case", markup, "Note: a.zip: unpacked"} {
		assert.Contains(t, text, want)
	}
	assert.NotContains(t, text+string(written(t, "gradescope", sample())), "987654", "the seed is the instructor's")
}
