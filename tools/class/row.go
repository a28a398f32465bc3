package class

import (
	"fmt"
	"strconv"

	"eightqueens/tools/grade"
	"eightqueens/tools/lms"
	"eightqueens/tools/words"
)

// A Status says what became of a student's work. Only Graded is uploaded.
type Status string

// The statuses.
const (
	Graded     Status = "graded"
	Missing    Status = "missing"    // on the roster, and sent nothing
	Excused    Status = "excused"    // the roster says so
	Unreadable Status = "unreadable" // sent something, with no lesson to be read in it
	Flagged    Status = "flagged"    // a grade would be a guess
	Error      Status = "error"      // the kit's fault
)

// A Row is one student in results.json.
type Row struct {
	Student  string        `json:"student"`
	Name     string        `json:"name"`
	Group    string        `json:"group,omitempty"` // in Moodle, whose work this is
	Status   Status        `json:"status"`
	Late     bool          `json:"late"`
	Score    *float64      `json:"score"` // nil where there is no grade, which is not a zero
	Max      float64       `json:"max"`
	Notes    []string      `json:"notes,omitempty"` // why the status is not Graded, or what to know before the upload
	Feedback string        `json:"feedback"`        // a path from the output folder
	Result   *grade.Result `json:"result,omitempty"`
}

// withhold takes the score away, and says why.
func (r *Row) withhold(status Status, notes ...string) {
	r.Status, r.Score = status, nil
	for _, note := range notes {
		r.Notes = append(r.Notes, words.Plain(note))
	}
}

// identify applies what the roster says. The score stays, to be entered by hand.
func (r *Row) identify(s lms.Student) {
	if s.Unknown != "" {
		r.Notes = append(r.Notes, s.Unknown)
	}
	switch {
	case s.Excused:
		r.Status = Excused
	case s.Unknown != "" && r.Status == Graded:
		r.Status = Flagged
	}
}

// warnOfUpload notes what the instructor should know before a grade is uploaded.
func (r *Row) warnOfUpload(s lms.Student, roster *lms.Roster) {
	if r.Status != Graded {
		return
	}
	if s.Timing != "" {
		r.Notes = append(r.Notes, fmt.Sprintf("this work may be late, as Moodle has it as %q", s.Timing))
	}
	if s.Draft {
		r.Notes = append(r.Notes, "Moodle has this work as a draft, not submitted; its grade is in "+uploadFile+" all the same")
	}
	if s.Locked {
		r.Notes = append(r.Notes, "the grade is locked in Moodle, which will skip this row of "+uploadFile+"; unlock it in the gradebook first")
	} else if was, is := roster.Replaces(s.ID, lms.Grade{Score: *r.Score, Max: r.Max}); was != "" {
		r.Notes = append(r.Notes, words.Plain(fmt.Sprintf("%s replaces the mark in the roster: %s becomes %s", uploadFile, was, is)))
	}
}

// NeedsAttention reports whether the instructor has something to settle.
func (r Row) NeedsAttention() bool {
	return r.Status == Unreadable || r.Status == Flagged || r.Status == Error || r.Status == Graded && len(r.Notes) > 0
}

// Grade returns the score and the maximum, or else the status.
func (r Row) Grade() string {
	if r.Status != Graded {
		return string(r.Status)
	}
	return number(*r.Score) + "/" + number(r.Max)
}

// Who returns the student's name and id.
func (r Row) Who() string {
	if r.Name == "" || r.Name == r.Student {
		return r.Student
	}
	return r.Name + " (" + r.Student + ")"
}

// lessonScores returns a cell for each of n lessons, empty where there is no grade.
func (r Row) lessonScores(n int) []string {
	cells := make([]string, n)
	if r.Result != nil {
		for i, l := range r.Result.Lessons {
			if r.Score != nil || len(l.Checks) > 0 {
				cells[i] = number(l.Score)
			}
		}
	}
	return cells
}

func number(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
