package course_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
)

// withHints returns a problem whose hints.md is the one in a folder of testdata.
func withHints(t *testing.T, name string) *course.Exercise {
	dir := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/"+name)))
	require.NoError(t, os.WriteFile(filepath.Join(dir, course.CasesFile), nil, 0o600))
	c, err := course.BuiltIn().Load(dir)
	require.NoError(t, err)
	return c.Get(name)
}

var generalHints = []string{"## Hint 1\n\nAsk.\n", "## Hint 2\n\nThink.\n"}

func TestHintsForMatchesTheBeginningsOfNames(t *testing.T) {
	l := withHints(t, "bycheck")
	for check, want := range map[string][]string{
		"order":            {"## Hint for \"order\"\n\nCompare.\n"},
		"Next: own boards": {"## Hint for \"Next: own boards\"\n\nPrint.\n"},
		"Next: lazy":       {"## Hint for \"Next: lazy\"\n\nCompare.\n", "## Hint for \"Next: lazy\"\n\nPrint.\n"},
		"Solve: order":     nil,
		"":                 nil,
	} {
		assert.Equal(t, want, l.HintsFor(check), check)
	}
	assert.Equal(t, generalHints, l.Hints())
}

func TestHintsNeedNoSecondPart(t *testing.T) {
	l := withHints(t, "general")
	assert.Empty(t, l.HintsFor("order"))
	assert.Equal(t, generalHints, l.Hints())
}
