package workspace

import (
	"bytes"
	"os"
	"strings"
	"text/template"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
)

// HandoutNote is the first line of a handout's settings.
const HandoutNote = "# Your assignment. Changing this file does not change your grade.\n"

var onlyLine = lazy.Regexp(`(?m)^\s*only\s*=\s*true`)

// IsHandout reports whether an instructor made w, whose pages are then theirs to edit.
func (w Workspace) IsHandout() bool {
	settings, _ := os.ReadFile(w.Path(config.File)) // most workspaces have none
	return bytes.Contains(settings, []byte(strings.TrimSpace(HandoutNote))) || onlyLine().Match(settings)
}

// Shown returns e with the page and the hints that a learner in w is to see.
func (w Workspace) Shown(e *course.Exercise) *course.Exercise {
	if w.has(e.Dir()+"/README.md") && w.IsHandout() {
		return e.WithPages(os.DirFS(w.Path(e.Dir())))
	}
	return e
}

// Introduce writes the README of a handout. It lists what is set, in order, and says where
// kata is to be had: at the given address, or else from the instructor.
func (w Workspace) Introduce(set course.Catalogue, address string) error {
	page, err := template.ParseFS(frame, "frame/handout.md.txt")
	if err != nil {
		return err
	}
	var text bytes.Buffer
	err = page.Execute(&text, struct {
		Set     course.Catalogue
		First   *course.Exercise
		Address string
	}{set, set[0], address})
	if err != nil {
		return err
	}
	return w.write("README.md", text.Bytes())
}
