package course_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
)

func TestAProblemsFilesAreReadInAnyCase(t *testing.T) {
	folder := fstest.MapFS{}
	for _, name := range []string{"Readme.md", "Half.go", "Cases.go", "Hints.md", "WALKTHROUGH.MD", "Wrong/up.go"} {
		folder[name] = &fstest.MapFile{Data: []byte(name)}
	}
	dir := filepath.Join(t.TempDir(), "half")
	require.NoError(t, os.CopyFS(dir, folder))
	c, err := course.BuiltIn().Load(dir)
	require.NoError(t, err)

	e := c.Get("half")
	assert.Equal(t, "Readme.md", e.Text())
	assert.Equal(t, "Half.go", string(e.Reference()))
	assert.Equal(t, []string{"\nHints.md"}, e.Hints())
	assert.Equal(t, "WALKTHROUGH.MD", e.Walkthrough())
	assert.Equal(t, []string{"wrong/up.go"}, e.List("wrong/*.go"))
	assert.Equal(t, "Wrong/up.go", string(e.Read("wrong/up.go")))
	assert.Nil(t, e.Read("bugs.txtar"))
}
