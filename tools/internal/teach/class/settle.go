package class

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"eightqueens/tools/internal/config/late"
	"eightqueens/tools/internal/teach/lms"
	"eightqueens/tools/words"
)

// rules are what holds for every student when their row is settled.
type rules struct {
	Late      late.Policy
	Roster    *lms.Roster // nil for no upload
	Overwrite bool
}

// A history is what settling a student's row needs to know of the runs before.
type history struct {
	Seen      *basis       `json:"seen,omitempty"` // the last run's; nil before the first
	Decision  lms.Decision `json:"decision,omitzero"`
	DecidedOn basis        `json:"decided_on"`
	Gradebook gradebook    `json:"gradebook,omitzero"`
}

// A basis is what an instructor has before them when they decide.
type basis struct {
	Work   string  `json:"work"`             // a fingerprint
	Earned string  `json:"earned,omitempty"` // which stands in for an unknown one
	Max    float64 `json:"max"`
}

func (b basis) hasWorkOf(other basis) bool {
	if b.Work == unknownWork || other.Work == unknownWork {
		return b.Earned == other.Earned
	}
	return b.Work == other.Work
}

// settle applies the roster, the late policy, the instructor's decision and the gradebook to
// what a student's work has earned. It returns their row, and their history for the next run.
func (r rules) settle(s student, row Row, d lms.Decision) (Row, history) {
	if d.Final() {
		row.Notes = nil // they are settled
	}
	row.identify(s)
	r.applyLateness(&row, s, d)
	row.decide(d)
	if row.Status == Graded {
		r.noteWorksheet(&row, s, d)
	}
	next := s.History.advance(d, basis{Work: s.Work, Earned: points(row.Earned), Max: row.Max})
	row.holdIfStale(next)
	if row.DaysLate > 0 && row.Status == Graded && !d.Final() && d.DaysLate == nil {
		row.lateNote = r.lateNote(row, s)
	}

	was := s.History.Decision
	newScore := d.Final() && (d.Excused != was.Excused || points(d.Score) != points(was.Score))
	next.Gradebook = r.enter(&row, s, d, r.Overwrite || newScore)
	return row, next
}

// identify applies what the roster says. What was earned stays, to be entered by hand.
func (r *Row) identify(s student) {
	r.Student = s.ID
	r.Name = s.Name
	r.Group = s.Group
	r.Section = s.Section
	if s.Unknown != "" && !slices.Contains(r.Notes, s.Unknown) {
		r.note("%s", s.Unknown)
	}
	switch {
	case s.Excused && !slices.Contains(s.History.Gradebook.Given, lms.ExcusedMark): // kata's own lasts as long as its decision
		r.Status = Excused
		r.Notes = nil
	case s.Unknown != "" && r.Status == Graded:
		r.Status = Flagged
	}
}

// applyLateness finds the days late and their penalty, lesson by lesson.
func (r rules) applyLateness(row *Row, s student, d lms.Decision) {
	arrivals := map[string]arrival{}
	for _, l := range row.lessons() {
		if a, handedIn := s.Arrivals[l.ID]; handedIn {
			arrivals[l.ID] = a
		}
	}
	if len(arrivals) == 0 {
		arrivals[""] = arrival{Lateness: s.Lateness} // of whatever they sent
	}
	byLesson := lessonDays(r.Late, arrivals, d.DaysLate)
	all := slices.Collect(maps.Values(byLesson))
	row.DaysLate = slices.Max(all)
	row.Late = row.DaysLate > 0
	for _, a := range arrivals {
		row.Late = row.Late || a.Late && d.DaysLate == nil // within the grace
	}
	if row.Earned != nil && !d.Final() {
		row.Penalty = penalty(r.Late, row.lessons(), byLesson)
	}
	if slices.Min(all) < row.DaysLate {
		maps.DeleteFunc(byLesson, func(_ string, days int) bool { return days == 0 })
		row.LateLessons = byLesson
	}
}

// lateNote says what lateness costs a student.
func (r rules) lateNote(row Row, s student) string {
	note := words.Count(row.DaysLate, "day") + " late"
	if s.LateBy == 0 && row.DaysLate == 1 {
		note = "late, and Canvas does not say how late, so it counts as 1 day"
	}
	if row.LateLessons != nil {
		note += ", for " + row.lateLessons()
	}
	if r.Late.PerDay == 0 {
		return note + "; without [late] in your settings that costs nothing"
	}
	return note + fmt.Sprintf("; earned %s, penalty %s, final %s", points(row.Earned), number(row.Penalty), points(row.Score))
}

// decide finds the final score.
func (r *Row) decide(d lms.Decision) {
	r.Comment = d.Comment
	switch {
	case d.Score != nil:
		r.Status = Graded
		r.Score = d.Score
		r.Decided = true
	case d.Excused:
		r.Status = Excused
		r.Score = r.Earned
	case r.Earned != nil:
		left := hundredths(*r.Earned - r.Penalty)
		asked := hundredths(left + d.Adjust)
		score := max(asked, 0)
		r.Score = &score
		r.Adjust = hundredths(score - left)
		if score != asked {
			r.note("adjust is %+g, which would give %g, so the score stops at %g", d.Adjust, asked, score)
		}
	case d.Adjust != 0:
		r.note("adjust is %+g, but there is no score to add it to; give a score in its place", d.Adjust)
	}
}

// noteWorksheet notes what Moodle says of work that is graded all the same.
func (r rules) noteWorksheet(row *Row, s student, d lms.Decision) {
	undated := d.Score == nil && d.DaysLate == nil
	_, listed := r.Roster.Find(s.ID)
	switch {
	case !undated || !listed || r.Roster.Format != lms.Moodle:
	case s.Absent:
		row.note("the worksheet has no submission, so it cannot say if this work is late; download the worksheet again")
	case s.hasProvisionalArrival() && !s.Late:
		row.note("this work has changed and the worksheet has not, so it cannot say if the work is late; download the worksheet again")
	case s.Timing != "":
		row.note("this work may be late, as Moodle has it as %q; give days_late in %s", s.Timing, decisionsFile)
	}
	if s.resent && d.Score == nil {
		row.note("the worksheet has a later submission than the one that is graded; download it, and add it")
	}
	if s.Draft && d.Score == nil {
		row.note("Moodle has this work as a draft, not submitted; it is graded all the same")
	}
	if s.Locked {
		row.note("the grade is locked in Moodle, which will skip this row of %s; unlock it in the gradebook first", uploadFile)
	}
}

// advance returns h after a run with the decision d, on the basis now.
func (h history) advance(d lms.Decision, now basis) history {
	if h.Seen == nil {
		h.DecidedOn = now
	} else if !reflect.DeepEqual(d, h.Decision) {
		h.DecidedOn = *h.Seen // what the instructor has seen is the last run
		h.DecidedOn.Max = now.Max
	}
	madeAhead := h.DecidedOn.Work == noWork && !d.Final() && (d.DaysLate != nil || d.Adjust != 0)
	if madeAhead || d == (lms.Decision{}) || h.DecidedOn.hasWorkOf(now) {
		h.DecidedOn.Work = now.Work
		h.DecidedOn.Earned = now.Earned
	}
	h.Seen = &now
	h.Decision = d
	return h
}

// holdIfStale holds a row whose decision was made on other work, or for other points.
func (r *Row) holdIfStale(h history) {
	const confirm = "so this student is left out of the upload; to confirm the decision, change anything in its row of " + decisionsFile + ", such as the comment"
	d, then := h.Decision, h.DecidedOn
	switch {
	case !then.hasWorkOf(*h.Seen):
		r.note("the work has changed since your decision, %s", confirm)
	case d.Score != nil && then.Max != r.Max:
		r.note("you gave %g out of %g, and it now counts out of %g, %s", *d.Score, then.Max, r.Max, confirm)
	case d.Adjust != 0 && then.Max != r.Max:
		r.note("you gave %+g out of %g, and it now counts out of %g, %s", d.Adjust, then.Max, r.Max, confirm)
	default:
		return
	}
	r.Stale, r.Held = true, true
}
