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
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/internal/late"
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

	Late      late.Policy
	Add       bool     // keep those who are in Out and have no work in Class
	Overwrite bool     // upload over marks that were changed in the gradebook
	About     []string // the input and the settings, in sentences for the report

	Jobs     int            // students graded at once
	Timeout  time.Duration  // after which a student is set aside, without a grade
	Begin    func() error   // if set, called once Out is this run's alone, before Grader is used
	Progress func(done int) // called after each student, never concurrently

	run       string
	before    map[string]outcome // nil before the first run
	members   []member
	decisions map[string]lms.Decision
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
	b.before, _ = load[map[string]outcome](out.path(stateDir, outcomesFile))
	if b.members, err = b.enrol(out); err != nil {
		return nil, err
	}
	if b.decisions, err = b.readDecisions(out); err != nil {
		return nil, err
	}
	if b.Begin != nil {
		if err := b.Begin(); err != nil {
			return nil, err
		}
	}
	b.run = rand.Text()
	var progress sync.Mutex // guards graded and reused
	graded, reused := 0, 0
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(b.Jobs)
	for _, m := range b.members {
		if running.Err() != nil {
			break
		}
		group.Go(func() (err error) {
			var r, earlier record
			if m.sent() {
				earlier, _ = out.recall(m.ID) // what cannot be recalled is graded again
				if r = b.assess(running, m, earlier); running.Err() != nil {
					return running.Err()
				}
				err = out.remember(r)
			}
			progress.Lock()
			defer progress.Unlock()
			if r.Result != nil && r.Result == earlier.Result {
				reused++
			}
			if !m.carried {
				graded++
				b.Progress(graded)
			}
			return err
		})
	}
	if err := errors.Join(group.Wait(), ctx.Err()); err != nil {
		return nil, err
	}
	summary := newSummary(b, out)
	summary.Reused = reused
	return summary, b.publish(out, summary)
}
