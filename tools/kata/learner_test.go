package main

import (
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/testscript"

	"eightqueens/tools/dev/seal"
	"eightqueens/tools/internal/course"
)

// TestLearner runs the scenarios in testdata/script/learner. There, the condition
// [intact] holds unless a learner has changed a page or a visible test.
func TestLearner(t *testing.T) {
	t.Parallel()
	p := params(t)
	p.Dir = root + "/testdata/script/learner"
	p.Condition = func(string) (bool, error) { return intact(), nil }
	testscript.Run(t, p)
}

func intact() bool {
	return !slices.ContainsFunc(course.Lessons(), func(l *course.Exercise) bool {
		return !seal.Intact(os.DirFS(root), seal.Written(l.Dir(), l.TestFile())...)
	})
}

func init() {
	// fits: require stdout to be plain text of at most 80 columns.
	commands["fits"] = func(ts *testscript.TestScript, _ bool, _ []string) {
		for line := range strings.SplitSeq(ts.ReadFile("stdout"), "\n") {
			if utf8.RuneCountInString(line) > 80 || strings.Contains(line, "\x1b") {
				ts.Fatalf("this line is not plain text of at most 80 columns: %q", line)
			}
		}
	}
	// backups DIR: set $BACKUP to the newest backup of the workspace in DIR.
	commands["backups"] = func(ts *testscript.TestScript, _ bool, args []string) {
		dir := ts.MkAbs(args[0] + "/.kata/backups")
		entries, err := os.ReadDir(dir)
		ts.Check(err)
		ts.Setenv("BACKUP", dir+"/"+entries[len(entries)-1].Name())
	}
}
