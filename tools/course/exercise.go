package course

import (
	"bytes"
	"io/fs"

	"golang.org/x/text/encoding/charmap"

	"eightqueens/tools/archive/charset"
)

// The files of a problem's folder, beside its solution and its pages.
const (
	CasesFile   = "cases.go"
	VisibleFile = "visible.json" // in a handout, it stands in for the cases
)

// An Exercise is a lesson or a problem, with its files.
type Exercise struct {
	Lesson
	Folder string // where a loaded problem lies; "" for what is built in

	author, learner fs.FS // a problem has one folder for both
	tests           []byte
}

func newProblem(name string, folder fs.FS) Exercise {
	return Exercise{Lesson: Lesson(name), author: folder, learner: folder}
}

// Loaded reports whether e is a problem from outside the kit.
func (e Exercise) Loaded() bool { return e.Folder != "" }

// HandedOut reports whether e is the students' copy of a problem, which has no
// solution and only the visible cases.
func (e Exercise) HandedOut() bool { return e.Loaded() && e.Read(VisibleFile) != nil }

// Dir returns the exercise's folder within a workspace.
func (e Exercise) Dir() string {
	if e.IsProblem() && !e.Loaded() {
		return "lessons/practice/" + e.ID()
	}
	return "lessons/" + e.ID()
}

// ImportPath returns the path by which learners import the exercise.
func (e Exercise) ImportPath() string { return "eightqueens/" + e.Dir() }

// Text returns the exercise's page, in Markdown.
func (e Exercise) Text() string { return string(e.Page("README.md")) }

// Tests returns the source of the visible tests. Those of a loaded problem have to
// be made from its cases first.
func (e Exercise) Tests() []byte {
	if e.tests != nil || e.Loaded() && !e.HandedOut() {
		return e.tests
	}
	return e.Page(e.TestFile())
}

// WithTests returns e with the given visible tests.
func (e Exercise) WithTests(src []byte) Exercise {
	e.tests = src
	return e
}

// Walkthrough returns the page that explains the reference, in Markdown.
func (e Exercise) Walkthrough() string { return string(e.Read("walkthrough.md")) }

// Reference returns the reference solution, with the learner's import paths.
func (e Exercise) Reference() []byte {
	return bytes.ReplaceAll(e.Read(e.File()), []byte(`"eightqueens/reference/`), []byte(`"eightqueens/lessons/`))
}

// Page returns a file that is meant for the learner, or nil if there is none.
func (e Exercise) Page(name string) []byte { return read(e.learner, name) }

// Read returns a file of the author's, or nil if there is none.
func (e Exercise) Read(name string) []byte { return read(e.author, name) }

// List returns the names of the author's files that match a pattern such as "right/*.go".
func (e Exercise) List(pattern string) []string {
	names, _ := fs.Glob(e.author, pattern)
	return names
}

// read returns nil for a missing file: a learner may have deleted it, and the
// authoring checks report one that never existed.
func read(folder fs.FS, name string) []byte {
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil
	}
	data, _ = charset.Decode(data, charmap.Windows1252)
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
}
