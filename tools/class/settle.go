package class

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"

	"eightqueens/tools/internal/late"
	"eightqueens/tools/lms"
)

// An outcome is what the last finished run said about a student.
type outcome struct {
	Who      string `json:"who"`
	Grade    string `json:"grade"`
	Feedback string `json:"feedback"`
	Written  string `json:"written"` // the fingerprint of Feedback before any edit

	Student   lms.Student  `json:"student"` // empty, like all below, if an older kata wrote it
	Work      string       `json:"work"`    // a fingerprint
	Decision  lms.Decision `json:"decision,omitzero"`
	DecidedOn string       `json:"decided_on,omitempty"` // the work that Decision was made on
	DecidedOf float64      `json:"decided_of,omitempty"` // and the points that there were
	Max       float64      `json:"max,omitempty"`
	Sources   string       `json:"sources,omitempty"` // what their folder in studentsDir depends on
	Replied   string       `json:"replied,omitempty"` // Written, as of the last run that had it in the zip
	Changed   bool         `json:"changed,omitempty"` // it is in the zip of changed feedback
	Held      string       `json:"held,omitempty"`    // somebody else's mark in the gradebook, which the upload leaves alone
	Column    string       `json:"column,omitempty"`  // in the roster
	Marks     []string     `json:"marks,omitempty"`   // that the upload has given or replaced there, oldest first
}

func (b Batch) readDecisions(out folder) (map[string]lms.Decision, error) {
	data, err := os.ReadFile(out.path(decisionsFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var ids []string
	for _, m := range b.members {
		ids = append(ids, m.ID)
	}
	decisions, err := lms.ReadDecisions(data, ids, b.Max)
	if err != nil {
		return nil, fmt.Errorf("cannot use %s, so nothing was changed:\n%w", out.path(decisionsFile), err)
	}
	return decisions, nil
}

// settle applies the roster, the late policy and the instructor's decision to what the
// work has earned. It returns what the next run needs to know.
func (b Batch) settle(r *record, m member) outcome {
	s, was, d := m.Student, b.before[m.ID], b.decisions[m.ID]
	o := was
	o.Student, o.Work, o.Decision, o.Max = s, r.fingerprint(), d, b.Max
	if !reflect.DeepEqual(d, was.Decision) || o.DecidedOn == "" {
		o.DecidedOn, o.DecidedOf = cmp.Or(was.Work, o.Work), b.Max // what the instructor has seen is the last run
	}
	if d.Score != nil {
		r.Notes = nil // they are settled
	}
	r.identify(s)
	r.decide(s, d, b.Late)

	extendedAhead := o.DecidedOn == noWork && d.Score == nil && d.DaysLate != nil
	if extendedAhead || d == (lms.Decision{}) {
		o.DecidedOn = o.Work
	}
	const confirm = "; to confirm it, change anything in its row of " + decisionsFile + ", such as the comment"
	if r.Stale = o.Work != "" && o.DecidedOn != o.Work; r.Stale {
		r.Notes = append(r.Notes, "the work has changed since your decision, which still applies"+confirm)
	}
	if d.Score != nil && o.DecidedOf != b.Max {
		r.Stale, r.Notes = true, append(r.Notes, fmt.Sprintf("you gave %g out of %g, and it now counts out of %g", *d.Score, o.DecidedOf, b.Max)+confirm)
	}
	if r.Status == Graded {
		r.warnOfStatus(m, d)
	}
	b.enter(&r.Row, &o, b.Overwrite || d.Score != nil && !reflect.DeepEqual(d.Score, was.Decision.Score))
	return o
}

// decide takes off the late penalty, unless the instructor has given the final score.
func (r *Row) decide(s lms.Student, d lms.Decision, policy late.Policy) {
	r.Earned, r.Comment = r.Score, d.Comment
	switch {
	case d.DaysLate != nil:
		r.DaysLate, r.Late = *d.DaysLate, *d.DaysLate > 0
	case s.LateBy > 0:
		r.DaysLate = policy.Days(s.LateBy)
	case s.Late:
		r.DaysLate = 1
	}
	switch {
	case d.Score != nil:
		r.Status, r.Score, r.Decided = Graded, d.Score, true
	case r.Earned != nil:
		penalty, final := policy.Penalty(*r.Earned, r.DaysLate)
		r.Penalty, r.Score = penalty, &final
	}
}

// warnOfStatus notes what Moodle says of work that is graded all the same.
func (r *Row) warnOfStatus(s member, d lms.Decision) {
	if s.Absent && d.Score == nil && d.DaysLate == nil {
		r.Notes = append(r.Notes, "the worksheet has no submission, so it cannot say if this work is late; download the worksheet again")
	}
	if s.resent && d.Score == nil {
		r.Notes = append(r.Notes, "the worksheet has a later submission than the one that is graded; download it, and add it")
	}
	if s.Timing != "" && d.Score == nil && d.DaysLate == nil {
		r.Notes = append(r.Notes, fmt.Sprintf("this work may be late, as Moodle has it as %q; give days_late in %s", s.Timing, decisionsFile))
	}
	if s.Draft && d.Score == nil {
		r.Notes = append(r.Notes, "Moodle has this work as a draft, not submitted; its grade is in "+uploadFile+" all the same")
	}
	if s.Locked {
		r.Notes = append(r.Notes, "the grade is locked in Moodle, which will skip this row of "+uploadFile+"; unlock it in the gradebook first")
	}
}
