package class

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/internal/submission/archive"
	"eightqueens/tools/internal/teach/lms"
)

// work is all that a student has handed in, in a form that can be stored. It can be
// graded again when its downloads are no longer at hand.
type work struct {
	submission.Submission
	Damage    string // the Submission's, as text
	TestsRead bool   // the student's own tests were looked for

	// Why the latest download gave nothing, if it did not.
	Status Status   `json:",omitempty"`
	Notes  []string `json:",omitempty"`

	// Results holds the lessons of which a migrated folder had only the result.
	Results *grade.Result `json:",omitempty"`
}

// readWork takes a student's work from the download. Nothing that they sent makes it fail.
func readWork(s lms.Student, reader submission.Reader) (w work) {
	defer func() {
		if p := recover(); p != nil {
			w = work{Status: Error, Notes: []string{panicNote(p)}}
		}
	}()
	sent, err := s.Read(reader)
	switch {
	case errors.Is(err, archive.ErrSpool):
		return work{Status: Error, Notes: []string{err.Error()}}
	case err != nil:
		return work{Status: Unreadable, Notes: []string{err.Error()}}
	case len(sent.Lessons) == 0 && len(sent.Tests) == 0:
		return work{Status: Unreadable, Notes: append([]string{"found no Go file of any lesson"}, sent.Repairs...)}
	}
	w = work{Submission: sent, TestsRead: reader.Tests}
	if sent.Damage != nil {
		w.Damage = sent.Damage.Error()
		w.Submission.Damage = nil
	}
	return w
}

func panicNote(p any) string { return fmt.Sprintf("kata panicked: %v\n%s", p, debug.Stack()) }

func (w work) isEmpty() bool { return len(w.Lessons) == 0 && len(w.Tests) == 0 && w.Results == nil }

// solves reports whether w has a solution of an exercise. A stub is none.
func (w work) solves(e *course.Exercise) bool {
	_, hasResult := w.result(e.ID)
	return hasResult || w.Lessons[e.ID].Problem != "" || e.Started(w.Lessons[e.ID].Files)
}

// result returns what is in w.Results for a lesson that was tried.
func (w work) result(id string) (grade.Lesson, bool) {
	if w.Results != nil {
		for _, l := range w.Results.Lessons {
			if l.ID == id && tried(l) {
				return l, true
			}
		}
	}
	return grade.Lesson{}, false
}

// handedIn returns the lessons of which w has a solution or tests.
func (w work) handedIn(c course.Catalogue) (lessons []string) {
	for _, e := range c {
		if _, tested := w.Tests[e.ID]; tested || w.solves(e) {
			lessons = append(lessons, e.ID)
		}
	}
	return lessons
}

// unchosen returns the lessons that came, and of which no files could be chosen.
func (w work) unchosen() (lessons []string) {
	for id, files := range w.Lessons {
		if files.Problem != "" {
			lessons = append(lessons, id)
		}
	}
	return lessons
}

// merge returns w with each solution and each lesson's tests that sent has in the place of
// its own, and the lessons that this has changed.
func (w work) merge(sent work, c course.Catalogue) (merged work, changed []string) {
	if w.isEmpty() {
		return sent, sent.handedIn(c)
	}
	merged = w
	merged.Status = sent.Status
	merged.Notes = sent.Notes
	if sent.isEmpty() {
		return merged, nil
	}
	merged.Lessons = clone(w.Lessons)
	merged.Tests = clone(w.Tests)
	for _, e := range c {
		if sent.solves(e) {
			merged.Lessons[e.ID] = sent.Lessons[e.ID]
			merged.Results = without(merged.Results, e.ID)
		}
		if tests, ok := sent.Tests[e.ID]; ok {
			merged.Tests[e.ID] = tests
		}
		newTests := w.TestsRead && !sameCode(w.Tests[e.ID], merged.Tests[e.ID])
		if newTests || !sameCode(w.Lessons[e.ID], merged.Lessons[e.ID]) {
			changed = append(changed, e.ID)
		}
	}

	// What was noted of the earlier downloads holds as long as any of their lessons does.
	resent := sent.handedIn(c)
	someStay := len(union(resent, w.handedIn(c))) > len(resent)
	if !someStay {
		w = work{TestsRead: true}
	}
	merged.Repairs = union(w.Repairs, sent.Repairs)
	merged.Overlooked = union(w.Overlooked, sent.Overlooked)
	merged.Damage = cmp.Or(sent.Damage, w.Damage)
	merged.TestsRead = w.TestsRead && sent.TestsRead
	return merged, changed
}

// clone is like [maps.Clone], and never returns nil.
func clone[K comparable, V any](m map[K]V) map[K]V { return maps.Collect(maps.All(m)) }

func without(results *grade.Result, id string) *grade.Result {
	if results == nil {
		return nil
	}
	rest := *results
	rest.Lessons = slices.DeleteFunc(slices.Clone(rest.Lessons), func(l grade.Lesson) bool { return l.ID == id })
	return &rest
}

// sameCode reports whether a and b differ only in white space and in the names of their files.
func sameCode(a, b submission.Work) bool {
	return a.Problem == b.Problem && slices.EqualFunc(a.Files, b.Files, func(x, y source.File) bool { return sameWords(x.Data, y.Data) })
}

func sameWords(a, b []byte) bool {
	return slices.EqualFunc(bytes.Fields(a), bytes.Fields(b), bytes.Equal)
}

// Fingerprints of what has no files.
const (
	noWork      = "none"
	unknownWork = ""
)

// fingerprint identifies the code in w, but for white space.
func (w work) fingerprint() string {
	switch {
	case w.isEmpty():
		return string(w.Status)
	case len(w.Lessons) == 0 && len(w.Tests) == 0:
		return unknownWork
	}
	sum := sha256.New()
	for _, lessons := range []map[string]submission.Work{w.Lessons, w.Tests} {
		for _, id := range slices.Sorted(maps.Keys(lessons)) {
			for _, file := range lessons[id].Files {
				fmt.Fprintf(sum, "%s %q\n", id, bytes.Fields(file.Data))
			}
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:16])
}
