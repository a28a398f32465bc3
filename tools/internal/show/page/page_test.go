package page

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/show/queens"
	"eightqueens/tools/internal/show/replaytest"
	"eightqueens/tools/internal/source"
)

const markup = `</script><img id=planted src=x><!--`

// marked returns a replay with markup in its code, its prints and its panic.
func marked(t *testing.T) *queens.Replay {
	return replaytest.Record(t, "02-recursive", []byte(`package recursive

// `+markup+`
func Solve(n int, visit func([]int)) {
	println("`+markup+`")
	panic("`+markup+`")
}
`), 4)
}

func written(t *testing.T, r *queens.Replay) string {
	t.Helper()
	var b strings.Builder
	require.NoError(t, Write(&b, r))
	return b.String()
}

func TestTheLearnersTextStaysText(t *testing.T) {
	t.Parallel()
	html := written(t, marked(t))
	assert.Contains(t, html, "&lt;/script&gt;&lt;img id=planted")
	assert.NotContains(t, html, "<img")
	assert.Equal(t, 2, strings.Count(html, "</script>"))
}

func TestTheReferenceKeepsItsSourceAndNeedsNoNetwork(t *testing.T) {
	t.Parallel()
	html := written(t, replaytest.Record(t, "02-recursive", nil, 4))
	assert.Contains(t, html, "Solution 2: [2 0 3 1].")
	assert.NotContains(t, html, "row+1")
	assert.NotContains(t, html, `id="source"`)
	assert.NotRegexp(t, `https?:|src=|url\(|@import`, strings.ReplaceAll(html, "http://www.w3.org/2000/svg", ""))
}

func TestEveryEmbeddedFileIsInThePage(t *testing.T) {
	entries, err := files.ReadDir(".")
	require.NoError(t, err)
	for _, entry := range entries {
		assert.Contains(t, strings.Fields(strings.NewReplacer("{", " ", "}", " ").Replace(fmt.Sprint(boardPage, tracePage, profilePage, common))), entry.Name())
	}
}

func TestAListingIsTheSourceLineForLine(t *testing.T) {
	const code = "package p /* one\ntwo */\n\nvar s = `a\n\tb` + \"é\" // end"
	var lines []string
	for _, line := range listings([]source.File{{Data: []byte(code + "\n")}})[0].Lines {
		text := ""
		for _, p := range line {
			text += p.Text
		}
		lines = append(lines, text)
	}
	assert.Equal(t, code, strings.Join(lines, "\n"))
}
