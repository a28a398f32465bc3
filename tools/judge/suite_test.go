package judge_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	count "eightqueens/reference/03-count"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/judge"
)

// counter builds a lesson 03 from src, which declares Count from line 2 on.
func counter(t *testing.T, src string) *build.Program {
	t.Helper()
	var l = course.Lessons().Get("03-count")
	src = "package count; import \"io\"\n" + src + "\nfunc Report(io.Writer, int) {}"
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	program, err := toolchain.Build(t.Context(), build.Spec{Exercise: l, Files: l.Files([]byte(src))})
	require.NoError(t, err)
	t.Cleanup(program.Close)
	require.Nil(t, program.Refusal)
	return program
}

// echo returns n after n turns of a loop, and panics if n is negative.
const echo = `func Count(n int) (total int) {
	for range make([]int, n) {
		total++
	}
	return total
}`

func call(j *judge.T, n int) int { return judge.Bind(j, count.Count)(n) }

// Hidden tests of echo.
func passes(j *judge.T)  { require.Equal(j, 1, call(j, 1)) }
func fails(j *judge.T)   { require.Equal(j, 2, call(j, 1), "is wrong.") }
func crashes(j *judge.T) { call(j, -1) }

func verdict(t *testing.T, program *build.Program, test func(*judge.T), rules ...judge.Rule) judge.Verdict {
	t.Helper()
	verdicts, err := judge.Suite{{Test: test, Rules: rules}}.Run(t.Context(), program, 1)
	require.NoError(t, err)
	return verdicts[0]
}

func fitting(mistake string) judge.Rule {
	return judge.Rule{Mistake: mistake, Advice: "Mend " + mistake + ".", Fits: func(*judge.T) bool { return true }}
}

func TestRules(t *testing.T) {
	program := counter(t, echo)
	fallback := judge.Rule{Mistake: "fallback", Advice: "Mend fallback."}
	crashing := judge.Rule{Mistake: "crashing", Fits: func(j *judge.T) bool { return call(j, -1) == 0 }}
	for _, c := range []struct {
		name  string
		test  func(*judge.T)
		rules []judge.Rule
		want  string
	}{
		{"one with no Fits explains an assertion", fails, []judge.Rule{fallback}, "fallback"},
		{"one with no Fits does not explain a crash", crashes, []judge.Rule{fallback}, "panic"},
		{"one with no Fits gives way", fails, []judge.Rule{fallback, fitting("a")}, "a"},
		{"one that fits explains a crash", crashes, []judge.Rule{fitting("a")}, "a"},
		{"one whose call crashes does not fit", fails, []judge.Rule{crashing, fitting("a")}, "a"},
		{"two that agree name their mistake", fails, []judge.Rule{fitting("a"), fitting("a")}, "a"},
		{"two that differ name none", fails, []judge.Rule{fitting("a"), fitting("b"), fallback}, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			v := verdict(t, program, c.test, c.rules...)
			assert.Equal(t, judge.Fail, v.Status)
			assert.Equal(t, c.want, v.Mistake)
			if c.want == "" || c.want == "panic" {
				assert.NotContains(t, v.Message, "Mend")
			} else {
				assert.Contains(t, v.Message, "Mend "+c.want)
			}
		})
	}
}

func TestPasses(t *testing.T) {
	program := counter(t, echo)
	passed, err := judge.Suite{{Test: passes}, {Test: passes}}.Passes(t.Context(), program, 1)
	require.NoError(t, err)
	assert.True(t, passed)

	t.Run("stops at the first failure and looks for no cause", func(t *testing.T) {
		rule := judge.Rule{Fits: func(*judge.T) bool { return assert.Fail(t, "a rule ran") }}
		later := func(*judge.T) { assert.Fail(t, "a later check ran") }
		for _, test := range []func(*judge.T){fails, crashes} {
			passed, err := judge.Suite{{Test: passes}, {Test: test, Rules: []judge.Rule{rule}}, {Test: later}}.Passes(t.Context(), program, 1)
			require.NoError(t, err)
			assert.False(t, passed)
		}
	})
	t.Run("reports a fault of the kit", func(t *testing.T) {
		passed, err := judge.Suite{{Test: func(*judge.T) { panic("a slip") }}}.Passes(t.Context(), program, 1)
		assert.ErrorContains(t, err, "a slip")
		assert.False(t, passed)
	})
	t.Run("reports an interruption", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		passed, err := judge.Suite{{Test: passes}}.Passes(ctx, program, 1)
		assert.ErrorIs(t, err, context.Canceled)
		assert.False(t, passed)
	})
}
