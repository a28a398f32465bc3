package class

import (
	"slices"
	"strconv"

	"eightqueens/tools/course"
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
	Student  string   `json:"student"`
	Name     string   `json:"name"`
	Group    string   `json:"group,omitempty"` // in Moodle, whose work this is
	Status   Status   `json:"status"`
	Late     bool     `json:"late"`
	Score    *float64 `json:"score"` // nil where there is no grade, which is not a zero
	Max      float64  `json:"max"`
	Notes    []string `json:"notes,omitempty"` // why the status is not Graded, or what to know before the upload
	Feedback string   `json:"feedback"`        // a path from the output folder

	Section  string          `json:"section,omitempty"`
	Earned   *float64        `json:"earned"` // by the work alone; Score is final
	DaysLate int             `json:"days_late"`
	Penalty  float64         `json:"penalty"`
	Decided  bool            `json:"decided,omitempty"`  // Score is the instructor's
	Comment  string          `json:"comment,omitempty"`  // and so is this
	Stale    bool            `json:"stale,omitempty"`    // the work has changed since the instructor's decision
	Mark     *float64        `json:"mark,omitempty"`     // Score on the gradebook's scale
	Held     bool            `json:"held,omitempty"`     // it is not uploaded, as someone has changed the gradebook's
	Verbatim []course.Lesson `json:"verbatim,omitempty"` // those that are the reference, comments included

	Result *grade.Result `json:"result,omitempty"`

	uploaded bool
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
	r.Name, r.Group, r.Section, r.Late = s.Name, s.Group, s.Section, s.Late
	if s.Unknown != "" && !slices.Contains(r.Notes, s.Unknown) {
		r.Notes = append(r.Notes, s.Unknown)
	}
	switch {
	case s.Excused:
		r.Status = Excused
	case s.Unknown != "" && r.Status == Graded:
		r.Status = Flagged
	}
}

// NeedsAttention reports whether the instructor has something to settle.
func (r Row) NeedsAttention() bool {
	return r.Status == Unreadable || r.Status == Flagged || r.Status == Error || r.Stale || r.Status == Graded && len(r.Notes) > 0
}

// Grade returns the score and the maximum, or else the status.
func (r Row) Grade() string {
	if r.Status != Graded {
		return string(r.Status)
	}
	return number(*r.Score) + "/" + number(r.Max)
}

// standing is like Grade, and has the score of a flagged or excused student too.
func (r Row) standing() string {
	if r.Status != Graded && r.Score != nil {
		return string(r.Status) + ", " + points(r.Score) + "/" + number(r.Max)
	}
	return r.Grade()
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
			if r.Earned != nil || len(l.Checks) > 0 {
				cells[i] = number(l.Score)
			}
		}
	}
	return cells
}

func number(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// points writes a score, or "" if there is none.
func points(score *float64) string {
	if score == nil {
		return ""
	}
	return number(*score)
}
