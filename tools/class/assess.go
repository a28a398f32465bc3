package class

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"

	"eightqueens/tools/archive"
	"eightqueens/tools/course"
	"eightqueens/tools/submission"
)

// A record is what one student's work has earned, whatever the roster, the clock and
// the instructor say. It is kept from one run to the next.
type record struct {
	Row
	Key string `json:"key"` // what Result depends on; empty if it is not to be used again
	Run string `json:"run"` // tells the run that wrote it from every other

	Work   *keptWork `json:"work,omitempty"`   // nil if it could not be read
	Faults []string  `json:"faults,omitempty"` // those of Notes that are the student's to mend
}

// keptWork is a submission in a form that can be stored, to be graded again when its
// download is no longer at hand.
type keptWork struct {
	submission.Submission
	Damage string
}

func (k keptWork) submission() submission.Submission {
	if k.Damage != "" {
		k.Submission.Damage = errors.New(k.Damage)
	}
	return k.Submission
}

// assess grades one student's work. Nothing that they sent makes it fail.
func (b Batch) assess(ctx context.Context, m member, earlier record) (r record) {
	if m.kept && earlier.Work == nil {
		earlier.Run = b.run
		return earlier
	}
	r.Run, r.Row, r.Work = b.run, Row{Student: m.ID, Status: Graded, Max: b.Max}, earlier.Work
	defer func() {
		if p := recover(); p != nil {
			r.withhold(Error, fmt.Sprintf("kata panicked: %v\n%s", p, debug.Stack()))
		}
	}()
	if !m.kept {
		b.read(m, &r)
	}
	if r.Work == nil {
		return r
	}
	work := r.Work.submission()

	// Key covers every lesson, because a result also says which others are started.
	key := fmt.Sprint(b.Lessons, b.Grader.Key(work, b.Catalogue.Lessons()...))
	if r.Result = earlier.Result; key != earlier.Key {
		ctx, cancel := context.WithTimeout(ctx, b.Timeout)
		defer cancel()
		r.Result = nil
		result, err := b.Grader.Grade(ctx, work, b.Lessons)
		if err != nil {
			r.withhold(Flagged, fmt.Sprintf("grading was stopped after %v; the code may sleep, or the machine be busy; a longer --timeout settles it", b.Timeout))
			return r
		}
		r.Result = &result
	}
	r.Result.Repairs = work.Repairs
	if l, broken := r.Result.Broken(); broken {
		r.withhold(Error, fmt.Sprintf("%s: %s", l.ID, l.Message))
		return r
	}
	r.Key, r.Score = key, &r.Result.Score
	r.flagDoubts(work)
	r.Faults = slices.Clone(r.Notes)
	r.flagOtherLessons(work, b.Catalogue, b.Lessons)
	r.warnOfOverlooked(work)
	r.Verbatim = b.verbatim(work)
	return r
}

// read takes a student's work from the download, or says why it cannot.
func (b Batch) read(m member, r *record) {
	r.Work = nil
	reader := b.Catalogue.Reader()
	reader.Tests = b.Tests
	switch work, err := m.Read(reader); {
	case errors.Is(err, archive.ErrSpool):
		r.withhold(Error, err.Error())
		return
	case err != nil:
		r.withhold(Unreadable, err.Error())
	case len(work.Lessons) == 0 && len(work.Tests) == 0:
		r.withhold(Unreadable, append([]string{"found no Go file of any lesson"}, work.Repairs...)...)
	default:
		r.Work = &keptWork{Submission: work}
		if work.Damage != nil {
			r.Work.Damage, r.Work.Submission.Damage = work.Damage.Error(), nil
		}
	}
	r.Faults = slices.Clone(r.Notes)
}

// verbatim returns the lessons in which a file is the reference, but for white space.
func (b Batch) verbatim(work submission.Submission) (copied []course.Lesson) {
	for _, l := range b.Lessons {
		reference := bytes.Fields(b.Catalogue.Exercise(l).Reference())
		if slices.ContainsFunc(work.Lessons[l.ID()].Files, func(f submission.File) bool {
			return slices.EqualFunc(bytes.Fields(f.Data), reference, bytes.Equal)
		}) {
			copied = append(copied, l)
		}
	}
	return copied
}

// noWork is the fingerprint of a student who sent nothing.
const noWork = "none"

// fingerprint identifies what a student sent, whatever the settings are.
func (r record) fingerprint() string {
	if r.Work == nil {
		return map[Status]string{Missing: noWork, Unreadable: string(Unreadable)}[r.Status]
	}
	sum := sha256.New()
	for _, id := range slices.Sorted(maps.Keys(r.Work.Lessons)) {
		for _, file := range r.Work.Lessons[id].Files {
			fmt.Fprintf(sum, "%s %q\n", id, bytes.Fields(file.Data))
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:16])
}
