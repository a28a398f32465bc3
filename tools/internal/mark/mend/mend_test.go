package mend_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"

	"eightqueens/tools/dev/slips"
	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/submission"
)

func graded(t *testing.T, e *course.Exercise, src string) grade.Lesson {
	t.Helper()
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	g := grade.Grader{Toolchain: toolchain, Config: config.Default()}
	result, err := g.Grade(t.Context(), submission.Of(e, e.Files([]byte(src))), course.Catalogue{e})
	require.NoError(t, err)
	return result.Lessons[0]
}

// Each file in choices.txtar is named after its exercise. Its first line holds a part of the diff that is wanted.
func TestTheMendIsTheOneThatATeacherWouldGive(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/choices.txtar")
	require.NoError(t, err)
	for _, f := range archive.Files {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			name, _, _ := strings.Cut(f.Name, "--")
			e, err := course.BuiltIn().Find(name)
			require.NoError(t, err)
			want, src, _ := strings.Cut(string(f.Data), "\n")
			l := graded(t, e, src)
			require.NotNil(t, l.Mend, l.Evidence)
			assert.Equal(t, 1, l.Mend.Edits)
			assert.Contains(t, strings.ReplaceAll(l.Mend.Diff, "\t", ""), "\n"+want)
		})
	}
}

// A change to the search must not lose a mend unnoticed. "make slips" tries them all.
func TestASampleOfTheSlipsIsMended(t *testing.T) {
	for _, name := range []string{
		"d/05-stack/no-continue-after-pop", "d/07-globals/total-not-reset", "d/13-counter/stock-not-returned",
		"d/addresses-string/zero-without-quotes", "d/hamilton-matrix/one-way-roads", "d/wordbreak-memo/map-not-made",
		"e/02-own-check/queen-not-placed", "f/knights-numbered-board/column-zero-off-board",
		"f/knapsack-fraction-bound/bound-forgets-got", "f/03-returned-sums/number-never-raised",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			set, slip, _ := strings.Cut(name, "/")
			all, err := slips.Read("../../../../testdata/slips/" + set)
			require.NoError(t, err)
			s := all[slices.IndexFunc(all, func(s slips.Slip) bool { return s.Name == slip })]
			assert.NotNil(t, graded(t, s.Lesson, s.Wrong).Mend)
		})
	}
}

func TestAFirstAttemptIsOfferedAChangeToARealFault(t *testing.T) {
	all, err := slips.ReadAttempts("../../../../testdata/attempts/f.txtar")
	require.NoError(t, err)
	for name, want := range map[string]string{
		"03--counter-by-value-report-not-started":  "*found++",
		"14--box-corner-no-undo-count-not-started": "r/3*3, c/3*3",
		"addresses--js-length-and-let":             "results := []string{}",
		"knapsack--c-ternary-and-no-bound":         "best = val\n+\t\t}\n",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			a := all[slices.IndexFunc(all, func(a slips.Attempt) bool { return a.Name == name })]
			l := graded(t, a.Lesson, a.Source)
			require.NotNil(t, l.Partial)
			assert.Contains(t, l.Partial.Diff, want)
			assert.Contains(t, a.Faulty, l.Findings[0].Line)
			assert.Zero(t, l.Score)
		})
	}
}
