// Package class grades every student in a download, and writes what their
// instructor needs: the grades, the upload, the feedback and the report.
//
// A run has three stages. It assesses each student's work. It settles their row from
// that, the roster, the instructor's decision and their history, and reads no file to do
// so. Then it publishes the outputs and, last of all, the state for the next run.
//
// Each result goes to disk as soon as it is known, but only the state makes it a student's.
// So a run can be killed and resumed, and one that did not finish changes nobody's mark.
package class

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/internal/teach/lms"
)

// A Grader is what this package needs of a [grade.Grader].
type Grader interface {
	Grade(ctx context.Context, work submission.Submission, lessons course.Catalogue) (grade.Result, error)
	Key(work submission.Submission, lessons ...*course.Exercise) string
}

// A Batch asks for one run over a class.
type Batch struct {
	Out      string        // the folder to write to
	Inputs   Inputs        // for the folder to remember
	Settings config.Config // made from Inputs
	Roster   *lms.Roster   // made from Inputs; nil for no upload
	Download *lms.Class    // nil to grade the work that Out holds
	About    []string      // the inputs, in sentences for the report

	Add       bool // merge Download into the class that Out holds
	Overwrite bool // upload over other people's marks
	Jobs      int  // students graded at once

	// Begin is called once Out is this run's alone and the class is known.
	Begin    func(students int, format lms.Format) (Grader, error)
	Progress func(done, total int) // called after each student, never concurrently
}

// A run is a batch in progress.
type run struct {
	Batch
	out           folder
	before, after state
	grader        Grader
}

// Run grades those whose work, seed or tests have changed since the last run, and
// then replaces the outputs. If ctx ends first, the outputs stay as they were.
// It fails at once if another run is writing to the same folder.
func (b Batch) Run(ctx context.Context) (*Summary, error) {
	r := &run{Batch: b, out: folder(b.Out)}
	release, err := r.out.open()
	if err != nil {
		return nil, err
	}
	defer release()
	if r.before, err = r.out.loadState(b.Inputs.Roster.Column); err != nil {
		return nil, err
	}
	if err := r.enrol(); err != nil {
		return nil, err
	}
	decisions, err := r.out.readDecisions(r.after)
	if err != nil {
		return nil, err
	}
	if r.grader, err = b.Begin(len(r.after.Students), r.after.Format); err != nil {
		return nil, err
	}

	rows, reused, err := r.assessAll(ctx)
	if err != nil {
		return nil, err
	}
	rules := rules{Late: b.Settings.Late, Roster: b.Roster, Overwrite: b.Overwrite}
	for i, s := range r.after.Students {
		rows[i], s.History = rules.settle(*s, rows[i], decisions[s.ID])
	}
	noteIdentical(rows, r.after.Lessons)
	summary := &Summary{
		Settings: b.Settings, Roster: b.Roster, About: b.About, Strays: r.after.Strays, Rows: rows, Reused: reused,
		Adjusted: r.after.Added || b.Settings.Late.PerDay > 0 || len(decisions) > 0,
	}
	r.after.Likeness = summary.likeness()
	return summary, r.publish(summary)
}

// readDecisions reads the instructor's decisions on a class.
func (f folder) readDecisions(class state) (map[string]lms.Decision, error) {
	data, err := os.ReadFile(f.path(decisionsFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var ids []string
	for _, s := range class.Students {
		ids = append(ids, s.ID)
	}
	decisions, err := lms.ReadDecisions(data, ids, class.Max)
	if err != nil {
		return decisions, fmt.Errorf("cannot use %s, so nothing was changed:\n%w", f.path(decisionsFile), err)
	}
	return decisions, nil
}
