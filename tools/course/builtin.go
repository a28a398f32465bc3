package course

import (
	"io/fs"
	"slices"
	"sync"

	"github.com/rogpeppe/go-internal/txtar"

	"eightqueens/lessons"
	"eightqueens/reference"
	"eightqueens/tools/submission"
)

// PracticeTests is the file under reference/ that holds the practice problems'
// visible tests. It is generated from their cases.
const PracticeTests = "practice/tests.txtar"

// builtIn returns the lessons and then the practice problems that kata carries.
// A fork's own lesson takes the place of a practice problem of its name.
var builtIn = sync.OnceValue(func() (all []Exercise) {
	for _, l := range All() {
		all = append(all, Exercise{Lesson: l, author: sub(reference.Files, l.ID()), learner: sub(lessons.Files, l.ID())})
	}
	data, _ := reference.Files.ReadFile(PracticeTests)
	tests := txtar.Parse(data).Files
	for _, e := range practice() {
		if i := slices.IndexFunc(tests, func(f txtar.File) bool { return f.Name == e.TestFile() }); i >= 0 {
			e = e.WithTests(tests[i].Data)
		}
		if !slices.ContainsFunc(all, func(l Exercise) bool { return l.Package() == e.Package() }) {
			all = append(all, e)
		}
	}
	return all
})

var practice = sync.OnceValue(func() (all []Exercise) {
	folders, _ := fs.ReadDir(reference.Files, "practice")
	for _, folder := range folders {
		if folder.IsDir() {
			all = append(all, newProblem(folder.Name(), sub(reference.Files, "practice/"+folder.Name())))
		}
	}
	return ranked(all)
})

func sub(files fs.FS, dir string) fs.FS {
	folder, _ := fs.Sub(files, dir) // it fails only on a path that is not valid
	return folder
}

// All returns the numbered lessons, in order.
func All() (all []Lesson) {
	folders, _ := fs.Glob(reference.Files, "[0-9]*") // the pattern is valid
	for _, name := range folders {
		all = append(all, Lesson(name))
	}
	return all
}

// The rest of this file asks the catalogue of what is built in. Code that can meet
// a loaded problem asks its own [Catalogue] instead.

// Find is [Catalogue.Find].
func Find(name string) (Lesson, error) { return Catalogue{}.Find(name) }

// Select is [Catalogue.Select].
func Select(list string) ([]Lesson, error) { return Catalogue{}.Select(list) }

// Reader is [Catalogue.Reader].
func Reader() submission.Reader { return Catalogue{}.Reader() }

func (l Lesson) builtIn() Exercise { return Catalogue{}.Exercise(l) }

// Dir is [Exercise.Dir].
func (l Lesson) Dir() string { return l.builtIn().Dir() }

// ImportPath is [Exercise.ImportPath].
func (l Lesson) ImportPath() string { return l.builtIn().ImportPath() }

// Text is [Exercise.Text].
func (l Lesson) Text() string { return l.builtIn().Text() }

// Title is [Exercise.Title].
func (l Lesson) Title() string { return l.builtIn().Title() }

// Part is [Exercise.Part].
func (l Lesson) Part() Part { return l.builtIn().Part() }

// Tests is [Exercise.Tests].
func (l Lesson) Tests() []byte { return l.builtIn().Tests() }

// Walkthrough is [Exercise.Walkthrough].
func (l Lesson) Walkthrough() string { return l.builtIn().Walkthrough() }

// Reference is [Exercise.Reference].
func (l Lesson) Reference() []byte { return l.builtIn().Reference() }

// API is [Exercise.API].
func (l Lesson) API() API { return l.builtIn().API() }

// Stub is [Exercise.Stub].
func (l Lesson) Stub() []byte { return l.builtIn().Stub() }

// Hints is [Exercise.Hints].
func (l Lesson) Hints() []string { return l.builtIn().Hints() }

// HintsFor is [Exercise.HintsFor].
func (l Lesson) HintsFor(check string) []string { return l.builtIn().HintsFor(check) }

// Started is [Exercise.Started].
func (l Lesson) Started(files []submission.File) bool { return l.builtIn().Started(files) }

// Unwritten is [Exercise.Unwritten].
func (l Lesson) Unwritten(files []submission.File) []string { return l.builtIn().Unwritten(files) }
