package finding

import (
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/mend"
	"eightqueens/tools/internal/mark/problem"
	"eightqueens/tools/internal/run/build"
)

// Each file in shapes.txtar is wrong work on a problem, named PROBLEM--KIND. Its line that ends in
// "// here" has to get that kind of finding with no search. The kind "none" gets no finding.
func TestWhatShowsWithNoSearch(t *testing.T) {
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	archive, err := txtar.ParseFile("testdata/shapes.txtar")
	require.NoError(t, err)
	for _, f := range archive.Files {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			name := strings.Split(f.Name, "--")
			req := mend.Request{Toolchain: toolchain, Exercise: course.BuiltIn().Get(name[0])}
			req.Files = req.Exercise.Files(f.Data)
			p, err := problem.Open(t.Context(), toolchain, req.Exercise, 1)
			require.NoError(t, err)
			defer p.Close()
			req.Program, err = toolchain.Build(t.Context(), build.Spec{Exercise: req.Exercise, Files: req.Files})
			require.NoError(t, err)
			defer req.Program.Close()
			req.Checks, err = p.Suite()[:1].Run(t.Context(), req.Program, 1)
			require.NoError(t, err)

			found, err := Explain(t.Context(), req)
			require.NoError(t, err)
			if name[1] == "none" {
				assert.Empty(t, found.Findings)
				return
			}
			require.NotEmpty(t, found.Findings)
			assert.Equal(t, name[1], found.Findings[0].Kind)
			assert.Contains(t, found.Findings[0].Code, "// here")
		})
	}
}
