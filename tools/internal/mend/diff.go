package mend

import (
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"eightqueens/tools/submission"
)

// unified returns the diff from a file to its mended text.
func unified(f submission.File, mended []byte) string {
	_, text, _ := strings.Cut(string(diff.Diff("a/"+f.Name, f.Data, "b/"+f.Name, mended)), "\n") // without the line "diff a b"
	return text
}
