// Package class grades every student in a download, and writes what their
// instructor needs: the grades, the upload, the feedback and the report.
//
// Each student's result goes to disk as soon as it is known. So a run can be
// killed and resumed, and memory holds only a line for each student.
package class

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"eightqueens/tools/archive"
	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/lms"
	"eightqueens/tools/submission"
)

// A Grader is what this package needs of a [grade.Grader].
type Grader interface {
	Grade(ctx context.Context, work submission.Submission, lessons []course.Lesson) (grade.Result, error)
	Key(work submission.Submission, lessons ...course.Lesson) string
}

// A Batch is one run over a class.
type Batch struct {
	Class   *lms.Class
	Roster  *lms.Roster // nil for no upload
	Grader  Grader
	Lessons []course.Lesson
	Seed    uint64  // the Grader's
	Credit  float64 // the Grader's
	Max     float64 // the points of all Lessons
	Out     string  // the folder to write to

	Catalogue course.Catalogue // the Grader's
	Tests     bool             // whether the students' own tests count

	Jobs     int            // students graded at once
	Timeout  time.Duration  // after which a student is set aside, without a grade
	Begin    func() error   // if set, called once Out is this run's alone, before Grader is used
	Progress func(done int) // called after each student, never concurrently

	run string
}

// Run grades those whose work, seed or tests have changed since the last run, and
// then replaces the outputs. If ctx ends first, the outputs stay as they were.
// It fails at once if another run is writing to the same folder.
func (b Batch) Run(ctx context.Context) (*Summary, error) {
	out, err := openFolder(b.Out)
	if err != nil {
		return nil, err
	}
	release, err := out.lock()
	if err != nil {
		return nil, err
	}
	defer release()
	if b.Begin != nil {
		if err := b.Begin(); err != nil {
			return nil, err
		}
	}
	b.run = rand.Text()
	var progress sync.Mutex // guards done and reused
	done, reused := 0, 0
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(b.Jobs)
	for _, s := range b.Class.Students {
		if running.Err() != nil {
			break
		}
		group.Go(func() error {
			earlier, _ := out.recall(s.ID) // what cannot be recalled is graded again
			r := b.assess(running, s, earlier)
			if err := running.Err(); err != nil {
				return err
			}
			err := out.remember(r)
			progress.Lock()
			defer progress.Unlock()
			if done++; r.Result != nil && r.Result == earlier.Result {
				reused++
			}
			b.Progress(done)
			return err
		})
	}
	if err := errors.Join(group.Wait(), ctx.Err()); err != nil {
		return nil, err
	}
	summary := newSummary(b)
	summary.Reused = reused
	return summary, b.publish(out, summary)
}

// assess settles one student's record. Nothing that they sent makes it fail.
func (b Batch) assess(ctx context.Context, s lms.Student, earlier record) (r record) {
	r.Run = b.run
	r.Row = Row{Student: s.ID, Name: s.Name, Group: s.Group, Status: Graded, Late: s.Late, Max: b.Max}
	defer func() {
		if p := recover(); p != nil {
			r.withhold(Error, fmt.Sprintf("kata panicked: %v\n%s", p, debug.Stack()))
		}
		r.identify(s)
		r.warnOfUpload(s, b.Roster)
	}()
	if s.Missing() {
		r.withhold(Missing, b.absence())
		return r
	}
	reader := b.Catalogue.Reader()
	reader.Tests = b.Tests
	work, err := s.Read(reader)
	switch {
	case errors.Is(err, archive.ErrSpool):
		r.withhold(Error, err.Error())
		return r
	case err != nil:
		r.withhold(Unreadable, err.Error())
		return r
	case len(work.Lessons) == 0 && len(work.Tests) == 0:
		r.withhold(Unreadable, append([]string{"found no Go file of any lesson"}, work.Repairs...)...)
		return r
	}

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
	r.flagOtherLessons(work, b.Catalogue, b.Lessons)
	r.warnOfOverlooked(work)
	return r
}

// absence says what is known of a student who has no file in the download.
func (b Batch) absence() string {
	if b.Class.Teams {
		return "nothing is filed under this name; a group's work is under one team-mate's"
	}
	return "nothing was handed in"
}
