package class

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/late"
	"eightqueens/tools/lms"
	"eightqueens/tools/words"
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
	Column    string       `json:"column,omitempty"`     // in the roster
	Marks     []string     `json:"marks,omitempty"`      // that the upload has given or replaced there, oldest first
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
func (b Batch) settle(r *record, s lms.Student) outcome {
	was, d := b.before[s.ID], b.decisions[s.ID]
	o := outcome{Student: s, Work: r.fingerprint(), Decision: d, DecidedOn: was.DecidedOn, Column: was.Column, Marks: was.Marks}
	if !reflect.DeepEqual(d, was.Decision) || o.DecidedOn == "" {
		o.DecidedOn = cmp.Or(was.Work, o.Work) // what the instructor has seen is the last run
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
	if r.Stale = o.Work != "" && o.DecidedOn != o.Work; r.Stale {
		r.Notes = append(r.Notes, "the work has changed since your decision, which still applies; to confirm it, change anything in its row of "+decisionsFile+", such as the comment")
	}
	if r.Status == Graded {
		r.warnOfStatus(s, d)
		if _, listed := b.Roster.Find(s.ID); listed && s.Unknown == "" {
			b.enter(&r.Row, &o, b.Overwrite || d.Score != nil && !reflect.DeepEqual(d.Score, was.Decision.Score))
		}
	}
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
func (r *Row) warnOfStatus(s lms.Student, d lms.Decision) {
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

// enter puts a grade in the upload, unless the gradebook's mark is one that somebody has
// given since an earlier upload and the instructor does not insist.
func (b Batch) enter(r *Row, o *outcome, insist bool) {
	g := lms.Grade{Score: *r.Score, Max: r.Max}
	mark, found := b.Roster.Scale(g), b.Roster.Mark(r.Student)
	if o.Column != b.Roster.Column {
		o.Column, o.Marks = b.Roster.Column, b.inferMarks(r.Student)
	}
	was, is := b.Roster.Replaces(r.Student, g)
	known := slices.Index(o.Marks, found)
	if r.Mark = &mark; was != "" && len(o.Marks) > 0 && known < 0 && !insist {
		r.Held = true
		r.Notes = append(r.Notes, words.Plain(fmt.Sprintf("the gradebook has %s, which no upload from here gave, so %s leaves it alone; "+
			"to keep it, put the score in %s; to replace it by %s, add --overwrite", was, uploadFile, decisionsFile, is)))
		return
	}
	if was != "" && !o.Student.Locked {
		r.Notes = append(r.Notes, words.Plain(fmt.Sprintf("%s replaces the mark in the roster: %s becomes %s", uploadFile, was, is)))
	}
	// The gradebook has passed the marks before the one that it holds. A return to one is somebody's doing.
	o.Marks = slices.Clone(o.Marks[max(known, 0):])
	for _, m := range []string{found, number(mark)} {
		if m != "" && !slices.Contains(o.Marks, m) {
			o.Marks = append(o.Marks, m)
		}
	}
	r.uploaded = true
}

// inferMarks returns the mark that an older kata gave a student, as it kept none.
func (b Batch) inferMarks(student string) []string {
	was := b.before[student]
	score, most, _ := strings.Cut(was.Grade, "/")
	x, err1 := strconv.ParseFloat(score, 64)
	y, err2 := strconv.ParseFloat(most, 64)
	if was.Student.ID != "" || err1 != nil || err2 != nil || folder(b.Out).fingerprint(uploadFile) == "" {
		return nil
	}
	return []string{number(b.Roster.Scale(lms.Grade{Score: x, Max: y}))}
}
