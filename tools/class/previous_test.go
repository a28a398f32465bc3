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

// outputs returns what an instructor sees in an output folder, but for previousDir.
func outputs(t *testing.T, dir string) files {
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
			assert.Empty(t, run(t, first).Kept)
			require.NoError(t, os.WriteFile(filepath.Join(first.Out, "feedback/2-b.txt"), []byte("See me"), 0o600))
			earlier := outputs(t, first.Out)

			b := batch(t, c.sent.Dir(t), c.roster)
			b.Out = first.Out
			s, kept := run(t, b), filepath.Join(b.Out, previousDir, "001-run")
			require.Equal(t, c.dropped, s.Dropped)
			if c.dropped == "" {
				assert.NoDirExists(t, kept)
				return
			}
			assert.Equal(t, earlier, outputs(t, kept))
			assert.True(t, strings.HasPrefix(s.Text(), "This run drops "+c.dropped), s.Text())
			assert.Contains(t, output(t, b, reportFile), "001-run")
			assert.Empty(t, run(t, b).Kept, "the same run again drops nothing")
		})
	}
}

func TestARunThatCannotBeReadIsKept(t *testing.T) {
	b := batch(t, files{"1/a.go": saying("pass")}.Dir(t), "")
	run(t, b)
	require.NoError(t, os.Remove(filepath.Join(b.Out, resultsFile)))
	assert.FileExists(t, filepath.Join(run(t, b).Kept, "feedback/1.txt"))
}
