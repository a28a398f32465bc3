package course_test

import (
	"embed"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/lessons"
	"eightqueens/tools/course"
)

//go:embed testdata/*/hints.md
var hintPages embed.FS

// withHints returns a lesson whose hints.md is the one in a folder of testdata.
func withHints(t *testing.T, folder string) course.Lesson {
	shipped := lessons.Files
	t.Cleanup(func() { lessons.Files = shipped })
	lessons.Files = hintPages
	return course.Lesson("testdata/" + folder)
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
