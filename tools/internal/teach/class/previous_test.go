package class

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// visible returns what an instructor sees in an output folder, but for previousDir.
func visible(t *testing.T, dir string) files {
	t.Helper()
	found := files{}
	for _, pattern := range []string{"[gur]*.*", feedbackDir + "/*"} {
		names, err := fs.Glob(os.DirFS(dir), pattern)
		require.NoError(t, err)
		for _, name := range names {
			found[name] = output(t, Batch{Out: dir}, name)
		}
	}
	return found
}

func TestARunThatDropsSomethingKeepsTheEarlierOne(t *testing.T) {
	const roster = "A,1\nB,2\nC,3\nD,4,,EX\n"
	pass, fail := saying("pass"), saying("fail")
	for name, c := range map[string]struct {
		sent            files
		roster, dropped string
	}{
		"one late student":      {files{"3/a.go": pass}, roster, "3 students"},
		"and with no roster":    {files{"9/a.go": pass}, "", "4 students"},
		"an excused one's work": {files{"1/a.go": pass, "2/a.go": fail}, roster, "1 student"},
		"the next assignment":   {files{"1/a.go": "package count", "2/a.go": "package count", "4/a.go": pass}, roster, "some work of 2 students"},
		"mended and late work":  {files{"1/a.go": pass, "2/a.go": pass, "3/a.go": pass, "4/a.go": pass}, roster, ""},
		"one who owes no work":  {files{"1/a.go": pass, "2/a.go": fail, "4/a.go": pass}, strings.Replace(roster, "C,3", "C,3,,N/A", 1), ""},
	} {
		t.Run(name, func(t *testing.T) {
			first := batch(t, files{"1/a.go": pass, "2/a.go": fail, "4/a.go": pass}.Dir(t), roster)
			assert.Empty(t, finish(t, first).Notices)
			require.NoError(t, os.WriteFile(filepath.Join(first.Out, "feedback/2-b.txt"), []byte("See me"), 0o600))
			earlier := visible(t, first.Out)

			b := batch(t, c.sent.Dir(t), c.roster)
			b.Out = first.Out
			s, kept := finish(t, b), filepath.Join(b.Out, previousDir, "001-run")
			if c.dropped == "" {
				assert.NoDirExists(t, kept)
				return
			}
			assert.Equal(t, earlier, visible(t, kept))
			assert.True(t, strings.HasPrefix(s.Text(), "This run drops "+c.dropped+" that"), s.Text())
			assert.Contains(t, output(t, b, reportFile), "001-run")
			assert.NotContains(t, finish(t, b).Text(), "drops", "the same run again drops nothing")

			first.Out = kept
			assert.Equal(t, []float64{4, 10, 10}, finish(t, adding(t, first, nil)).scores(), "the copy holds the work")
		})
	}
}

func TestADamagedStateIsMadeAgainFromTheResults(t *testing.T) {
	b := batch(t, files{"1/a.go": saying("pass")}.Dir(t), "")
	finish(t, b)
	require.NoError(t, os.WriteFile(filepath.Join(b.Out, stateFile), []byte(`{"vers`), 0o600))
	assert.Equal(t, []float64{4, 10}, finish(t, adding(t, b, files{"2/a.go": saying("fail")})).scores())
}
