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
	all, err := slips.Read("../../../../testdata/slips/d")
	require.NoError(t, err)
	sample := []string{"05-stack/no-continue-after-pop", "07-globals/total-not-reset", "13-counter/stock-not-returned",
		"addresses-string/zero-without-quotes", "hamilton-matrix/one-way-roads", "wordbreak-memo/map-not-made"}
	for _, name := range sample {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := all[slices.IndexFunc(all, func(s slips.Slip) bool { return s.Name == name })]
			assert.NotNil(t, graded(t, s.Lesson, s.Wrong).Mend)
		})
	}
}
