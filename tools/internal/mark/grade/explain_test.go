package grade

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/judge"
)

func mender(t *testing.T) Grader {
	t.Helper()
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	g := Grader{Toolchain: toolchain, Config: config.Default()}
	g.Credit.Mended = 70
	return g
}

func handedIn(id, src string) submission.Submission {
	e := course.BuiltIn().Get(id)
	return submission.Of(e, e.Files([]byte(src)))
}

// slipped returns the reference with some pairs of old and new text replaced.
func slipped(t *testing.T, id string, pairs ...string) string {
	t.Helper()
	src := string(course.BuiltIn().Get(id).Reference())
	for i := 0; i < len(pairs); i += 2 {
		require.Contains(t, src, pairs[i])
		src = strings.Replace(src, pairs[i], pairs[i+1], 1)
	}
	return src
}

func failed(t *testing.T, id, src string) Lesson {
	t.Helper()
	result, err := mender(t).Grade(t.Context(), handedIn(id, src), course.Catalogue{course.BuiltIn().Get(id)})
	require.NoError(t, err)
	require.Equal(t, judge.Fail, result.Lessons[0].Status, result.Lessons[0].Message)
	return result.Lessons[0]
}

func TestASlipGetsItsLine(t *testing.T) {
	for _, c := range []struct {
		name       string
		lesson     string
		slip       []string
		edits      int
		line, note string
	}{
		{"a name", "02-recursive", []string{"Safe(queens, row)", "Safe(queens, col)"}, 1, "if safety.Safe(queens, col) {", ""},
		{"a panic", "02-recursive", []string{"row == len", "row > len"}, 1, "if row > len(queens) {", ""},
		{"two slips", "02-recursive", []string{"row == len(queens)", "row == len(queens)-1", "int, n), 0", "int, n), 1"}, 2, "place(make([]int, n), 1, visit)", ""},
		{"a shadow", "03-count", []string{"total++ })", "total := total + 1; _ = total })"}, 1, "total := total + 1", "`:=`"},
		{"a shared slice", "04-collect", []string{"slices.Clone(queens)", "slices.Clip(queens)"}, 1, "slices.Clip(queens)", "share"},
		{"an endless loop", "05-iterative", []string{"row--", "row -= 0"}, 1, "row -= 0", ""},
		{"a missing undo", "12-permutations", []string{"left[value]++", ""}, 1, "extend(append(placed, value))", "change back"},
		{"a changed input", "13-subsetsum", []string{"extend(nil, slices.Sorted(slices.Values(items))", "slices.Sort(items)\n\textend(nil, items"}, 1, "", "share"},
		{"an unused import", "08-bitmask", []string{"package bitmask\n", "package bitmask\n\nimport \"fmt\"\n"}, 1, `import "fmt"`, "nothing uses"},
		{"an unused variable", "08-bitmask", []string{"total := 0\n", "total := 0\n\tsteps := 0\n"}, 1, "steps := 0", "nothing uses"},
		{"package main", "08-bitmask", []string{"package bitmask", "package main"}, 1, "package main", ""},
		{"a bracket", "08-bitmask", []string{"uint(1) << col", "uint(1 << col"}, 1, "uint(1 << col", ""},
		{"a debug print", "08-bitmask", []string{"package bitmask\n", "package bitmask\n\nimport (\n\t\"fmt\"\n\t\"os\"\n)\n", "\tfor _, col", "\tfmt.Fprintln(os.Stderr, n)\n\tfor _, col"}, 1, "os.Stderr", "fmt.Println"},
		{"a closure", "12-permutations", []string{"var extend func(placed []int)\n\textend =", "extend :="}, 1, "extend := func", "cannot call itself"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			src := slipped(t, c.lesson, c.slip...)
			l := failed(t, c.lesson, src)
			require.NotNil(t, l.Mend)
			assert.Equal(t, c.edits, l.Mend.Edits, l.Mend.Diff)
			assert.Contains(t, strings.Split(src, "\n")[l.Mend.Line-1], c.line, l.Mend.Diff)
			assert.Contains(t, l.Mend.Note, c.note)
			assert.GreaterOrEqual(t, l.Score, []float64{1: 7, 2: 4.9}[c.edits])
		})
	}
}

func TestWhatIsNoSlipHasNoMend(t *testing.T) {
	const count = "package bitmask\n\nfunc Count(n int, prefix []int) int {\n\t"
	for name, src := range map[string]string{
		"a stub":     string(course.Lessons().Get("08-bitmask").Stub()) + "const started = true\n",
		"a constant": count + "return 92\n}\n",
		"a table":    count + "return []int{1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724}[n-1]\n}\n",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := failed(t, "08-bitmask", src)
			assert.Nil(t, l.Mend)
			assert.Zero(t, l.Score)
		})
	}
}

func TestWithNoMendThereIsEvidence(t *testing.T) {
	t.Parallel()
	l := failed(t, "05-iterative", `package iterative

func Solve(n int, visit func(queens []int)) {
	for row, col := 0, 0; row < n; {
		col = 1 - col
	}
}
`)
	assert.Nil(t, l.Mend)
	assert.Regexp(t, `row = 0, col = 1, n = 1\n +row = 0, col = 0, n = 1\n`, l.Evidence)

	l = failed(t, "02-recursive", `package recursive

import "eightqueens/lessons/01-safety"

func Solve(n int, visit func(queens []int)) {
	queens := make([]int, n)
	for row := range n {
		for queens[row] < n-1 && !safety.Safe(queens, row) {
			queens[row]++
		}
	}
	visit(queens)
}
`)
	require.NotEmpty(t, l.Findings)
	assert.Equal(t, "recursive.go", l.Findings[0].File)
}

func TestTheVerdictDoesNotWaitForTheMend(t *testing.T) {
	t.Parallel()
	const l = "02-recursive"
	g, work := mender(t), handedIn(l, slipped(t, l, "row+1", "row+2"))
	graded, err := g.Lesson(t.Context(), work, g.Catalogue.Get(l))
	require.NoError(t, err)
	assert.Nil(t, graded.Mend)

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	g.Seed++ // so that no earlier run has the answer
	_, err = g.Explain(cancelled, work, graded)
	require.ErrorIs(t, err, context.Canceled)

	g.Seed--
	explained, err := g.Explain(t.Context(), work, graded)
	require.NoError(t, err)
	require.NotNil(t, explained.Mend)
	assert.Equal(t, explained.Mend, failed(t, l, slipped(t, l, "row+1", "row+2")).Mend, "the same work gives the same mend")
}
