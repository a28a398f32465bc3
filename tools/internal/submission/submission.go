// Package submission finds a learner's lessons in whatever was handed in: a
// checkout, a folder, an archive or loose files.
//
// A lesson is found by its package clause, whatever its files are called. Harmless
// slips are repaired and listed. Where there is a choice, nothing is guessed.
package submission

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/internal/submission/archive"
)

// The limits on Go source, in addition to those of package archive. Tests and
// skipped folders do not count.
const (
	MaxSource = 64 << 10 // bytes in one lesson's files; more is its Problem
	MaxTotal  = 8 << 20  // bytes in all files
	MaxFiles  = 500
)

// maxRepairs is the number of repairs that are listed one by one.
const maxRepairs = 100

// ErrUnreadable is wrapped by every error that this package returns.
var ErrUnreadable = errors.New("cannot read")

// Work is what was handed in for one lesson.
type Work struct {
	Files   []source.File // sorted by name; test files only in [Submission.Tests]
	Problem string        // why no files could be chosen; if it is set, Files is empty

	// Versions holds the files that could not be chosen between. They are only to be shown,
	// and each is named by its path.
	Versions []source.File `json:",omitempty"`

	Written map[string][]byte // by name, the bytes of each file that had to be repaired
}

// Of returns files as a submission of one exercise.
func Of(e *course.Exercise, files []source.File) Submission {
	return Submission{Lessons: map[string]Work{e.ID: {Files: files}}}
}

// A Submission is everything that one learner handed in.
type Submission struct {
	Lessons map[string]Work // by lesson id; an absent lesson has no key
	Repairs []string        // what was mended or skipped, in words that are safe to print
	Damage  error           // about the first thing that may hold more work, but could not be opened

	Overlooked []Overlooked

	Tests map[string]Work // the learner's own test files, by lesson id, if the Reader looks for them
}

// A Reader knows the lessons to look for.
type Reader struct {
	// IDs are like "01-safety" or "maze". Give those of all lessons, so that no lesson's
	// files are taken for another's.
	IDs []string
	// IsStub, if set, tells a file that is still as it was handed out. Such a file
	// gives way to a started version.
	IsStub func(id string, data []byte) bool
	// Displaced holds the folders under practice/ and further/ whose names now mean another
	// exercise, each with the test for its stub. Their files are a last resort.
	Displaced map[string]func(data []byte) bool
	// IsShipped, if set, tells a test file that is still as the kit ships it.
	IsShipped func(id string, data []byte) bool
	// Given holds, by id, the code that an exercise gives. A copy of it is not work.
	Given map[string][]byte
	// Tests says to gather the test files too, but for those.
	Tests bool
}

// NewReader returns the reader for work that was handed in, which may come with the
// stubs of a handout.
func NewReader(c course.Catalogue) Reader {
	r := Reader{
		IDs:       course.IDs(c),
		IsStub:    func(id string, data []byte) bool { return c.Get(id).IsStub(data) },
		IsShipped: func(id string, data []byte) bool { return c.Get(id).IsShipped(data) },
		Given:     map[string][]byte{},
		Displaced: map[string]func([]byte) bool{},
	}
	for _, e := range c {
		for _, f := range e.GivenFiles() {
			r.Given[e.ID] = f.Data
		}
	}
	for _, e := range c.Displaced() {
		r.Displaced[e.ID] = e.IsStub
	}
	return r
}

// Read finds the lessons in paths.
//
// Where a folder holds lessons/NN-name, only lessons counts. Hidden folders and
// those named reference, testdata or tools are skipped unless a path names them.
//
// Finding no lesson is not an error. It is one if a path does not exist, if a limit
// is passed, if a Go file cannot be read, or if an archive cannot be unpacked and
// there is no work beside it.
func (r Reader) Read(paths ...string) (Submission, error) {
	w := walker{Reader: r}
	defer w.budget.Close()
	for _, path := range paths {
		e, err := archive.Stat(path)
		if errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%w; check the path", fs.ErrNotExist)
		} else if err == nil && e.IsSpecial() {
			err = archive.ErrSpecial
		}
		if err != nil {
			return Submission{}, unreadable(path, err)
		}
		abs, err := filepath.Abs(path)
		if err != nil {
			return Submission{}, unreadable(path, err)
		}
		parent := place{key: filepath.Dir(abs), name: filepath.Base(filepath.Dir(abs))}
		if len(paths) > 1 {
			parent.path = filepath.ToSlash(filepath.Dir(filepath.Clean(path)))
		}
		if e.IsDir() && len(paths) == 1 {
			err = w.folder(place{key: abs, name: e.Name}, e)
		} else {
			err = w.entry(parent, e)
		}
		if err != nil {
			return Submission{}, err
		}
	}
	return w.submission()
}

// ReadEntries is like Read for one folder, or for entries that lie side by side.
// It is safe to call concurrently.
func (r Reader) ReadEntries(entries ...archive.Entry) (Submission, error) {
	w := walker{Reader: r}
	defer w.budget.Close()
	var err error
	if len(entries) == 1 && entries[0].IsDir() {
		err = w.folder(place{name: entries[0].Name}, entries[0])
	} else {
		err = w.entries(place{}, entries)
	}
	if err != nil {
		return Submission{}, err
	}
	return w.submission()
}

// IsCheckout reports whether entries are the top of a clone or a workspace.
func IsCheckout(entries []archive.Entry) bool {
	has := func(name string) bool {
		return slices.ContainsFunc(entries, func(e archive.Entry) bool { return e.Name == name })
	}
	// A handout may set only problems, and then no folder is named like a lesson's.
	return slices.ContainsFunc(entries, holdsLessons) || has("lessons") && has("kata.toml") && has("go.mod")
}

// submission chooses each lesson's work among the sources that w has found.
func (w *walker) submission() (Submission, error) {
	s := Submission{Lessons: map[string]Work{}, Damage: w.damage}
	byLesson := assign(w.IDs, w.sources, &w.notes)
	for _, id := range w.IDs {
		if sources := w.withoutGiven(id, byLesson[id]); len(sources) > 0 {
			s.Lessons[id] = choose(w.withoutStubs(id, sources), &w.notes)
		}
	}
	s.Tests = w.ownTests()
	if len(s.Lessons) == 0 && w.damage != nil {
		return Submission{}, w.damage
	}
	s.Repairs = w.notes.repairs
	s.Overlooked = w.notes.overlooked
	if more := len(s.Repairs) - maxRepairs; more > 0 {
		s.Repairs = append(s.Repairs[:maxRepairs], fmt.Sprintf("and %d more", more))
	}
	return s, nil
}

func unreadable(path string, err error) error {
	// A PathError repeats the path, and with none of its characters made printable.
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%w %s: %w", ErrUnreadable, path, err)
}
