package course

import (
	"bytes"
	"io/fs"
	"slices"
	"sync"

	"github.com/rogpeppe/go-internal/txtar"

	"eightqueens/lessons"
	"eightqueens/reference"
)

// Core lists part 1, which is graded unless other lessons are asked for.
const Core = "01-06"

// ProblemTests is the file under reference/ that holds the visible tests of the problems
// that kata carries. It is generated from their cases.
const ProblemTests = "practice/tests.txtar"

// A Catalogue is the exercises that one run of kata knows: the lessons, the problems
// that it carries, and then those that are loaded.
type Catalogue []*Exercise

// BuiltIn returns the exercises that kata carries. A fork's own lesson takes the place
// of a practice problem of its name.
func BuiltIn() Catalogue {
	all := Lessons()
	for _, e := range problems() {
		if !slices.ContainsFunc(all, func(l *Exercise) bool { return l.Package() == e.ID }) {
			all = append(all, e)
		}
	}
	return all
}

// Lessons returns the numbered lessons, in order.
func Lessons() Catalogue { return slices.Clone(numbered()) }

var numbered = sync.OnceValue(func() (all []*Exercise) {
	folders, _ := fs.Glob(reference.Files, "[0-9]*") // the pattern is valid
	for _, id := range folders {
		all = append(all, carried(id, Lesson, sub(reference.Files, id), sub(lessons.Files, id)))
	}
	return all
})

var problems = sync.OnceValue(func() (all []*Exercise) {
	data, _ := reference.Files.ReadFile(ProblemTests)
	tests := map[string][]byte{}
	for _, f := range txtar.Parse(data).Files {
		tests[f.Name] = f.Data
	}
	for _, kind := range []Kind{Practice, Further} {
		var group Catalogue
		entries, _ := fs.ReadDir(reference.Files, groups[kind])
		for _, entry := range entries {
			if entry.IsDir() {
				folder := sub(reference.Files, groups[kind]+"/"+entry.Name())
				e := carried(entry.Name(), kind, folder, folder)
				e.tests = tests[e.TestFile()]
				group = append(group, e)
			}
		}
		all = append(all, ranked(group)...)
	}
	return all
})

func carried(id string, kind Kind, author, learner fs.FS) *Exercise {
	e := &Exercise{ID: id, Kind: kind, author: author, learner: learner}
	e.knownStub = sync.OnceValue(e.makeStub)
	return e
}

func sub(files fs.FS, dir string) fs.FS {
	folder, _ := fs.Sub(files, dir) // it fails only on a path that is not valid
	return folder
}

// Where returns the exercises that are wanted.
func (c Catalogue) Where(wanted func(*Exercise) bool) Catalogue {
	return slices.DeleteFunc(slices.Clone(c), func(e *Exercise) bool { return !wanted(e) })
}

// Has reports whether e is in c.
func (c Catalogue) Has(e *Exercise) bool { return slices.Contains(c, e) }

// Of returns the exercises of one kind.
func (c Catalogue) Of(kind Kind) Catalogue {
	return c.Where(func(e *Exercise) bool { return e.Kind == kind })
}

// Problems returns the exercises whose checks come from their cases.
func (c Catalogue) Problems() Catalogue { return c.Where((*Exercise).IsProblem) }

// Private returns the problems from outside the kit.
func (c Catalogue) Private() Catalogue { return c.Where((*Exercise).Private) }

// Get returns the exercise with a stored ID. One that c does not know is [Bare].
func (c Catalogue) Get(id string) *Exercise {
	if i := slices.IndexFunc(c, func(e *Exercise) bool { return e.ID == id }); i >= 0 {
		return c[i]
	}
	return Bare(id)
}

// Displaced returns the problems that kata carries, and whose names mean another exercise in c.
func (c Catalogue) Displaced() Catalogue {
	return Catalogue(problems()).Where(func(e *Exercise) bool { return !c.Has(e) })
}

// IsStub reports whether data is the exercise's file as it was handed out.
func (e *Exercise) IsStub(data []byte) bool { return !e.Started(e.Files(data)) }

// IsShipped reports whether data is the exercise's visible test.
func (e *Exercise) IsShipped(data []byte) bool { return bytes.Equal(data, e.Tests()) }
