// Package course knows the lessons and the problems. It finds them by their
// folders, so there is no list to keep.
//
// A command resolves a name once, in its [Catalogue], and passes the [Exercise] on.
// Only what is stored, such as a result, holds an exercise's ID in its place.
package course

import (
	"bytes"
	"cmp"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"testing/fstest"

	"eightqueens/tools/internal/source"
)

// The files of a problem's folder, beside its solution and its pages.
const (
	CasesFile   = "cases.go"
	GivenFile   = "given.go"     // code that the learner has, and cannot change
	BugsFile    = "bugs.txtar"   // for the hunt
	VisibleFile = "visible.json" // in a handout, it stands in for the cases
)

// A Kind says where an exercise comes from. All but a Lesson are problems, whose
// checks come from their cases.
type Kind int

// The kinds of exercise.
const (
	Lesson    Kind = iota // numbered, with hidden tests that are written by hand
	Practice              // a problem that kata carries
	Further               // a lesson of part 4, which kata carries in the form of a problem
	Loaded                // a problem from outside the kit
	HandedOut             // the students' copy of that: no solution, and only the visible cases
)

// groups names the folder of each kind of problem that kata carries. That is also the
// name of their list.
var groups = map[Kind]string{Practice: "practice", Further: "further"}

// An Exercise is a lesson or a problem, with its files. Compare two by their pointers.
type Exercise struct {
	ID     string // its folder's name, such as "02-recursive" or "maze"
	Kind   Kind
	Folder string // where it lies, if it is not built in

	author, learner fs.FS // a problem has one folder for both
	tests           []byte
	knownStub       func() []byte // if its files cannot change
}

// Bare returns an exercise that is only a name, and has no files.
func Bare(id string) *Exercise {
	e := &Exercise{ID: id, author: fstest.MapFS{}, learner: fstest.MapFS{}}
	if !strings.Contains(id, "-") {
		e.Kind = Practice
	}
	return e
}

// String returns the ID.
func (e *Exercise) String() string { return e.ID }

// IsProblem reports whether e's checks come from its cases.
func (e *Exercise) IsProblem() bool { return e.Kind != Lesson }

// Private reports whether e is a problem from outside the kit.
func (e *Exercise) Private() bool { return e.Kind == Loaded || e.Kind == HandedOut }

// Noun returns what to call e: "lesson" or "problem".
func (e *Exercise) Noun() string {
	if e.IsProblem() && e.Kind != Further {
		return "problem"
	}
	return "lesson"
}

// Short returns what a learner types for e: a lesson's number, such as "02", or a problem's name.
func (e *Exercise) Short() string {
	digits, _, _ := strings.Cut(e.ID, "-")
	return digits
}

// Number returns a lesson's place in the course, from 1, or 0 for a problem.
func (e *Exercise) Number() int {
	n, _ := strconv.Atoi(e.Short())
	return n
}

// Package returns the name of the exercise's Go package.
func (e *Exercise) Package() string { return e.ID[strings.Index(e.ID, "-")+1:] }

// Dir returns the exercise's folder within a workspace.
func (e *Exercise) Dir() string { return path.Join("lessons", groups[e.Kind], e.ID) }

// Home returns the folder of the author's files: for one that kata carries, within the kit.
func (e *Exercise) Home() string {
	return cmp.Or(e.Folder, path.Join("reference", groups[e.Kind], e.ID))
}

// ImportPath returns the path by which learners import the exercise.
func (e *Exercise) ImportPath() string { return "eightqueens/" + e.Dir() }

// File returns the name of the file that the learner fills in.
func (e *Exercise) File() string { return e.Package() + ".go" }

// TestFile returns the name of the file that holds the visible tests.
func (e *Exercise) TestFile() string { return e.Package() + "_test.go" }

// Files returns src as the exercise's only file, as a learner would hand it in.
func (e *Exercise) Files(src []byte) []source.File { return []source.File{{Name: e.File(), Data: src}} }

// Reference returns the reference solution, with the learner's import paths.
func (e *Exercise) Reference() []byte {
	return bytes.ReplaceAll(e.Read(e.File()), []byte(`"eightqueens/reference/`), []byte(`"eightqueens/lessons/`))
}

// Solution returns the reference as a learner would hand it in.
func (e *Exercise) Solution() []source.File { return e.Files(e.Reference()) }

// GivenFiles returns the code that is given, if there is any. It is never part of the
// learner's work, and is added wherever that is built or checked.
func (e *Exercise) GivenFiles() []source.File {
	if data := e.Read(GivenFile); data != nil && e.IsProblem() {
		return []source.File{{Name: GivenFile, Data: data}}
	}
	return nil
}

// Text returns the exercise's page, in Markdown.
func (e *Exercise) Text() string { return string(e.Page("README.md")) }

// Title returns the first heading of that page, without the number.
func (e *Exercise) Title() string {
	_, heading, _ := strings.Cut("\n"+e.Text(), "\n# ")
	heading, _, _ = strings.Cut(heading, "\n")
	return cmp.Or(strings.TrimSpace(strings.TrimPrefix(heading, e.Short()+":")), e.Package())
}

// Walkthrough returns the page that explains the reference, in Markdown.
func (e *Exercise) Walkthrough() string { return string(e.Read("walkthrough.md")) }

// Tests returns the source of the visible tests. Those of a loaded problem have to
// be made from its cases first.
func (e *Exercise) Tests() []byte {
	if e.tests != nil || e.Kind == Loaded {
		return e.tests
	}
	return e.Page(e.TestFile())
}

// WithTests returns a copy of e with the given visible tests.
func (e *Exercise) WithTests(src []byte) *Exercise {
	other := *e
	other.tests = src
	return &other
}

// WithPages returns a copy of e whose page and hints are those in a folder.
func (e *Exercise) WithPages(folder fs.FS) *Exercise {
	other := *e
	other.learner = folder
	return &other
}

// Page returns a file that is meant for the learner, or nil if there is none.
func (e *Exercise) Page(name string) []byte { return read(e.learner, name) }

// Read returns a file of the author's, or nil if there is none.
func (e *Exercise) Read(name string) []byte { return read(e.author, name) }

// AuthorFiles returns those of a problem on which its marks depend.
func (e *Exercise) AuthorFiles() (files []source.File) {
	for _, name := range []string{e.File(), GivenFile, CasesFile, VisibleFile, BugsFile} {
		if data := e.Read(name); data != nil {
			files = append(files, source.File{Name: name, Data: data})
		}
	}
	return files
}

// List returns the names of the author's files that match a pattern such as "right/*.go".
func (e *Exercise) List(pattern string) []string {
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
	return source.Text(data)
}

// IDs returns those of some exercises.
func IDs(exercises []*Exercise) []string {
	ids := make([]string, len(exercises))
	for i, e := range exercises {
		ids[i] = e.ID
	}
	return ids
}
