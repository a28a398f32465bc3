package submission

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/submission/archive"
)

var (
	lessonFolder = lazy.Regexp(`^\d\d-\w+$`)
	document     = lazy.Regexp(`(?i)\.(pdf|docx?|odt|rtf|pages)$`)

	// notWork names the folders that never hold a learner's own work.
	notWork = []string{"reference", "testdata", "tools", "vendor", "node_modules"}
)

// A place is a folder or an archive within a submission.
type place struct {
	key     string // tells it from every other place
	name    string // its base name, with no archive extension
	path    string // how messages call it
	nesting int    // the number of archives around its content
}

func (p place) child(name string) place {
	return place{p.key + "/" + name, name, path.Join(p.path, name), p.nesting}
}

// parent returns the base name of the place that p lies in.
func (p place) parent() string { return path.Base(path.Dir(filepath.ToSlash(p.key))) }

// holdsExercise reports whether p is named and placed as an exercise's folder is in
// a workspace.
func (p place) holdsExercise() bool {
	return lessonFolder().MatchString(p.name) || p.inGroup() || p.parent() == "lessons"
}

// inGroup reports whether p is placed as the folder of a problem that kata carries.
func (p place) inGroup() bool { return p.parent() == "practice" || p.parent() == "further" }

// A walker gathers the Go files that may be a learner's work.
type walker struct {
	Reader
	budget  archive.Budget
	peeks   archive.Budget // apart, so that files which are not Go never pass a limit
	sources []*goFile
	tests   []*goFile
	total   int // bytes of Go source read
	notes   notes
	damage  error // about the first thing that may hold work but could not be opened
}

// folder walks dir, which is the place here.
func (w *walker) folder(here place, dir archive.Entry) error {
	entries, err := w.budget.List(dir)
	if err != nil {
		return unreadable(cmp.Or(here.path, here.name), err)
	}
	return w.entries(here, entries)
}

// entries walks those entries of a folder that may hold work.
func (w *walker) entries(here place, entries []archive.Entry) error {
	isKit := IsCheckout(entries)
	for _, e := range entries {
		name := strings.ToLower(e.Name)
		at := path.Join(here.path, e.Name)
		_, isSource := sourceStem(e.Name)
		switch {
		case name == "__macosx":
			w.notes.add(at, "skipped, as macOS adds it by itself")
		case e.IsClutter():
		case e.IsDir() && slices.Contains(notWork, name):
			// Every checkout has a reference folder, so there it is no news.
			if name == "reference" && (here.nesting > 0 || !isKit) {
				w.notes.add(at, "skipped, as it holds the kit's own solutions")
			}
		case isKit && name != "lessons":
			if isSource {
				w.notes.add(at, "skipped, as it is outside the lessons folder")
			}
			if mayHoldWork(e) {
				w.notes.overlook(at, isSource)
			}
		default:
			if err := w.entry(here, e); err != nil {
				return err
			}
		}
	}
	return nil
}

// mayHoldWork reports whether e, which lies beside a lessons folder, looks like work
// that was put in the wrong place.
func mayHoldWork(e archive.Entry) bool {
	looksSo := func(e archive.Entry) bool {
		stem, isSource := sourceStem(e.Name)
		_, isArchive := archive.CutExtension(e.Name)
		return isSource && !isTest(stem) || isArchive || document().MatchString(e.Name) || lessonFolder().MatchString(e.Name)
	}
	inside, _ := e.List() // what cannot be listed shows no sign of work
	return looksSo(e) || slices.ContainsFunc(inside, looksSo)
}

// holdsLessons reports whether e is the lessons folder of a clone or a workspace.
func holdsLessons(e archive.Entry) bool {
	if !strings.EqualFold(e.Name, "lessons") {
		return false
	}
	entries, _ := e.List() // the walk meets the same error and reports it
	return slices.ContainsFunc(entries, func(e archive.Entry) bool {
		return e.IsDir() && lessonFolder().MatchString(e.Name)
	})
}

// entry walks e, which lies in parent.
func (w *walker) entry(parent place, e archive.Entry) error {
	here := parent.child(e.Name)
	stem, isSource := sourceStem(e.Name)
	_, isArchive := archive.CutExtension(e.Name)
	switch {
	case e.IsDir():
		return w.folder(here, e)
	case isSource && isTest(stem):
		w.test(parent, e)
	case e.IsSpecial():
		w.skip(here, archive.ErrSpecial)
	case isArchive:
		return w.archive(here, e)
	case isSource:
		return w.source(parent, e)
	case document().MatchString(e.Name):
		w.notes.add(here.path, "skipped, as only .go files are graded")
		w.notes.overlook(here.path, false)
	case parent.holdsExercise() && path.Ext(e.Name) == ".md": // the lesson's own pages
	case isTest(stem):
	case !w.peek(parent, e) && w.isLesson(original(stem)):
		w.notes.overlook(here.path, false) // such as safety.png
	}
	return nil
}

// isLesson reports whether name is a lesson's id or package.
func (w *walker) isLesson(name string) bool {
	return slices.ContainsFunc(w.IDs, func(id string) bool { return id == name || strings.HasSuffix(id, "-"+name) })
}

// peek takes e, whatever its name, if it is small, begins with a lesson's package
// clause and declares something. It reports whether e is Go, of whatever package.
func (w *walker) peek(parent place, e archive.Entry) bool {
	if e.Packed() > MaxSource || len(w.sources) == MaxFiles {
		return false
	}
	data, err := w.peeks.Read(e, MaxSource+1)
	if err != nil || len(data) > MaxSource || w.total+len(data) > MaxTotal {
		return false
	}
	s := newGoFile(parent, e.Name, data)
	switch {
	case s.pkg == "" || len(s.declared()) == 0:
		return false
	case w.isLesson(s.pkg):
		w.sources = append(w.sources, s)
		w.total = w.total + len(data)
	default:
		w.notes.overlook(s.path(), s.hasCode())
	}
	return true
}

func (w *walker) source(parent place, e archive.Entry) error {
	data, err := w.budget.Read(e, MaxSource+1)
	if errors.Is(err, fs.ErrNotExist) {
		return nil // an editor is saving it by renaming
	}
	w.total += len(data)
	if w.total > MaxTotal || len(w.sources) == MaxFiles {
		err = fmt.Errorf("%w of %d Go files or %d MiB of them; keep only the lesson files", archive.ErrLimit, MaxFiles, MaxTotal>>20)
	}
	if err != nil {
		return unreadable(parent.child(e.Name).path, err)
	}
	switch s, isStub := newGoFile(parent, e.Name, data), w.Displaced[parent.name]; {
	case isStub != nil && parent.inGroup():
		s.spare = displaced
		if !isStub(s.data) {
			w.sources = append(w.sources, s)
		}
	case s.spare == markedIgnore && parent.holdsExercise():
		w.notes.add(s.path(), "skipped, as "+markedIgnore.why) // even if it is alone, as go test would
		w.notes.overlook(s.path(), false)
	case strings.HasSuffix(s.pkg, "_test"):
		w.notes.overlook(s.path(), false) // Go too takes only a name in _test.go for a test
	default:
		w.sources = append(w.sources, s)
	}
	return nil
}

func (w *walker) archive(here place, e archive.Entry) error {
	dir, err := w.budget.Unpack(e, here.nesting)
	if errors.Is(err, archive.ErrLimit) || errors.Is(err, archive.ErrSpool) {
		return unreadable(here.path, err)
	}
	if err != nil {
		w.skip(here, err)
		return nil
	}
	w.notes.add(here.path, "unpacked")
	here.name, _ = archive.CutExtension(e.Name)
	here.nesting++
	return w.folder(here, dir)
}

// skip records that something which may hold work could not be opened.
func (w *walker) skip(here place, err error) {
	err = unreadable(here.path, err)
	w.notes.repairs = append(w.notes.repairs, err.Error())
	w.damage = cmp.Or(w.damage, err)
}

// An Overlooked file was skipped, though it may be meant as the work.
type Overlooked struct {
	Path string
	Code bool // it is known to hold Go code of its own, which a document only might
}

// notes is what there is to say about the files of a submission.
type notes struct {
	repairs    []string
	overlooked []Overlooked
}

func (n *notes) add(path, repair string) { n.repairs = append(n.repairs, path+": "+repair) }

func (n *notes) overlook(path string, code bool) {
	n.overlooked = append(n.overlooked, Overlooked{path, code})
}
