// Package course knows the lessons. It finds them by their folders under
// reference/, so there is no list to keep.
package course

import (
	"bytes"
	"io/fs"
	"strconv"
	"strings"

	"eightqueens/lessons"
	"eightqueens/reference"
	"eightqueens/tools/submission"
)

// A Lesson is the name of a lesson's folder, such as "02-recursive".
type Lesson string

// Core lists part 1, which is graded unless other lessons are asked for.
const Core = "01-06"

// All returns every lesson, in order.
func All() []Lesson {
	folders, _ := fs.ReadDir(reference.Files, ".") // an embedded root always opens
	all := make([]Lesson, len(folders))
	for i, folder := range folders {
		all[i] = Lesson(folder.Name())
	}
	return all
}

// IDs returns the lessons as strings.
func IDs(list []Lesson) []string {
	ids := make([]string, len(list))
	for i, l := range list {
		ids[i] = l.ID()
	}
	return ids
}

// ID returns the folder's name.
func (l Lesson) ID() string { return string(l) }

// Digits returns the lesson's number as its folder has it, such as "02".
func (l Lesson) Digits() string {
	digits, _, _ := strings.Cut(l.ID(), "-")
	return digits
}

// Number returns the lesson's place in the course, from 1.
func (l Lesson) Number() int {
	n, _ := strconv.Atoi(l.Digits())
	return n
}

// Package returns the name of the lesson's Go package.
func (l Lesson) Package() string {
	_, name, _ := strings.Cut(l.ID(), "-")
	return name
}

// Dir returns the lesson's folder within a workspace.
func (l Lesson) Dir() string { return "lessons/" + l.ID() }

// ImportPath returns the path by which learners import the lesson.
func (l Lesson) ImportPath() string { return "eightqueens/" + l.Dir() }

// File returns the name of the file that the learner fills in.
func (l Lesson) File() string { return l.Package() + ".go" }

// Files returns src as the lesson's only file, as a learner would hand it in.
func (l Lesson) Files(src []byte) []submission.File {
	return []submission.File{{Name: l.File(), Data: src}}
}

// TestFile returns the name of the file that holds the visible tests.
func (l Lesson) TestFile() string { return l.Package() + "_test.go" }

// Text returns the lesson's page, in Markdown.
func (l Lesson) Text() string { return string(l.read(lessons.Files, "README.md")) }

// Tests returns the source of the visible tests.
func (l Lesson) Tests() []byte { return l.read(lessons.Files, l.TestFile()) }

// Walkthrough returns the page that explains the reference, in Markdown.
func (l Lesson) Walkthrough() string { return string(l.read(reference.Files, "walkthrough.md")) }

// Reference returns the reference solution, with the learner's import paths.
func (l Lesson) Reference() []byte {
	src := l.read(reference.Files, l.File())
	return bytes.ReplaceAll(src, []byte(`"eightqueens/reference/`), []byte(`"eightqueens/lessons/`))
}

// read returns nil for a missing file: a learner may have deleted it, and the
// authoring check reports one that never existed.
func (l Lesson) read(files fs.FS, name string) []byte {
	data, _ := fs.ReadFile(files, l.ID()+"/"+name)
	return data
}
