package page

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	safety "eightqueens/reference/01-safety"
	"eightqueens/tools/dev/seal"
	"eightqueens/tools/words"
)

// Shows requires that the text of the lesson being tested holds the formatted
// words, however they are spaced. Whole numbers print with commas, as %v.
func Shows(t *testing.T, format string, args ...any) {
	t.Helper()
	dir, err := os.Getwd()
	require.NoError(t, err)
	kit := os.DirFS("../..")
	path := "lessons/" + filepath.Base(dir) + "/README.md"
	if !seal.Intact(kit, path) {
		t.Skip("the text has been edited; if you are its author, run make generate")
	}
	for i, arg := range args {
		if n, ok := arg.(int); ok {
			args[i] = words.Number(n)
		}
	}
	want := fmt.Sprintf(format, args...)
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	text, err := fs.ReadFile(kit, path)
	require.NoError(t, err)
	if !strings.Contains(squeeze(string(text)), squeeze(want)) {
		t.Errorf("%s should say:\n%s", path, want)
	}
}

// A Tally is the work of the recursive search.
type Tally struct {
	Tests, Placed int
	Found         []int // how many tests had been made when each solution was found
}

// Search counts the work of the recursive search of size n.
func Search(n int) (tally Tally) {
	queens := make([]int, n)
	var place func(row int)
	place = func(row int) {
		if row == n {
			tally.Found = append(tally.Found, tally.Tests)
			return
		}
		for queens[row] = range n {
			tally.Tests++
			if safety.Safe(queens, row) {
				tally.Placed++
				place(row + 1)
			}
		}
	}
	place(0)
	return tally
}
