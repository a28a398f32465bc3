package tutor

import (
	"os"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/words"
)

// Locate gives each position in a lesson's files its path from the current folder, so that
// a terminal can open it.
func (t Tutor) Locate(e *course.Exercise, text string) string {
	dir := t.Workspace.Path(e.Dir())
	entries, _ := os.ReadDir(dir) // no folder, no files
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return source.Locate(text, words.Plain(Near(dir)), names)
}
