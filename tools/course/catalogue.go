package course

import (
	"bytes"
	"slices"
	"testing/fstest"

	"eightqueens/tools/submission"
)

// A Catalogue is the lessons and problems that one run of kata knows. The zero
// value has those that are built in, and [Catalogue.Load] adds more.
type Catalogue struct{ exercises []Exercise }

// Exercises returns the lessons, then the practice problems, then the loaded ones.
func (c Catalogue) Exercises() []Exercise {
	if c.exercises == nil {
		return slices.Clone(builtIn())
	}
	return slices.Clone(c.exercises)
}

// Lessons returns the names of all the exercises.
func (c Catalogue) Lessons() []Lesson { return c.where(func(Exercise) bool { return true }) }

// Practice returns the names of the practice problems, easiest first.
func (c Catalogue) Practice() []Lesson {
	return c.where(func(e Exercise) bool { return e.IsProblem() && !e.Loaded() })
}

// Loaded returns those of the given exercises that come from outside the kit.
func (c Catalogue) Loaded(lessons []Lesson) []Exercise {
	return slices.DeleteFunc(c.Exercises(), func(e Exercise) bool { return !e.Loaded() || !slices.Contains(lessons, e.Lesson) })
}

func (c Catalogue) where(wanted func(Exercise) bool) (names []Lesson) {
	for _, e := range c.Exercises() {
		if wanted(e) {
			names = append(names, e.Lesson)
		}
	}
	return names
}

// Exercise returns the exercise called l. One that c does not know has no files.
func (c Catalogue) Exercise(l Lesson) Exercise {
	for _, e := range c.Exercises() {
		if e.Lesson == l {
			return e
		}
	}
	return newProblem(l.ID(), fstest.MapFS{})
}

// Reader returns the reader for work that was handed in, which may come with the
// stubs of a handout.
func (c Catalogue) Reader() submission.Reader {
	isStub := func(e Exercise, data []byte) bool { return !e.Started(e.Files(data)) }
	r := submission.Reader{
		IDs:       IDs(c.Lessons()),
		IsStub:    func(id string, data []byte) bool { return isStub(c.Exercise(Lesson(id)), data) },
		IsShipped: func(id string, data []byte) bool { return bytes.Equal(data, c.Exercise(Lesson(id)).Tests()) },
		Displaced: map[string]func([]byte) bool{},
	}
	kept := c.Practice()
	for _, e := range practice() {
		if !slices.Contains(kept, e.Lesson) {
			r.Displaced[e.ID()] = func(data []byte) bool { return isStub(e, data) }
		}
	}
	return r
}
