package course_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/source"
)

func TestFindTakesEveryWayToNameALesson(t *testing.T) {
	for _, name := range []string{"02", "2", "recursive", "Recursive", "02-recursive", "lessons/02-recursive/", "./lessons/02-recursive/helper.go", "recursive.go"} {
		l, err := course.BuiltIn().Find(name)
		require.NoError(t, err, name)
		assert.Equal(t, "02-recursive", l.ID, name)
	}
}

func TestSelect(t *testing.T) {
	lessons, err := course.BuiltIn().Select("resume, 1-2,02-recursive")
	require.NoError(t, err)
	assert.Equal(t, []string{"06-resume", "01-safety", "02-recursive"}, course.IDs(lessons))

	lessons, err = course.BuiltIn().Select(course.Core)
	require.NoError(t, err)
	assert.Len(t, lessons, 6)

	for list, want := range map[string]string{"3-1": "write 1-3", "1,,2": "empty entry", "1-99": "no lesson 99", "recursion": "did you mean 02-recursive?"} {
		_, err := course.BuiltIn().Select(list)
		assert.ErrorContains(t, err, want)
	}
}

func TestOnlyCodeStartsALesson(t *testing.T) {
	l := course.Lessons().Get("01-safety")
	edited := func(before, after string) []source.File {
		return []source.File{{Name: l.File(), Data: bytes.Replace(l.Stub(), []byte(before), []byte(after), 1)}}
	}
	assert.False(t, l.Started(edited("return false", "/* a thought */\r\n\r\n  return  false")))
	assert.True(t, l.Started(edited("return false", "return true")))
	assert.Equal(t, []string{"Safe"}, l.Unwritten(edited("return false", "return true")))
}

func TestNoPageOnTheMainRoadLeansOnTheSideRoad(t *testing.T) {
	for _, e := range course.BuiltIn() {
		if e.Part() != course.Faster {
			page, _, _ := strings.Cut(e.Text(), "## Where this leads")
			assert.NotRegexp(t, `(?i)lessons?\s+(0[7-9]|1[01])|part\s+2`, page+string(e.Page("hints.md")), e.ID)
		}
	}
}

func TestWithImports(t *testing.T) {
	set, err := course.BuiltIn().Select("maze,03")
	require.NoError(t, err)
	assert.Equal(t, []string{"maze", "03-count", "01-safety", "02-recursive"}, course.IDs(set.WithImports()))
}
