package class

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/teach/lms"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// A Status says what became of a student's work.
type Status string

// The statuses.
const (
	Graded     Status = "graded"
	Missing    Status = "missing"    // on the roster, and sent nothing
	Excused    Status = "excused"    // the roster or the instructor says so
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

	Section     string         `json:"section,omitempty"`
	Earned      *float64       `json:"earned"`                 // by the work alone; Score is final
	DaysLate    int            `json:"days_late"`              // of the latest lesson
	LateLessons map[string]int `json:"late_lessons,omitempty"` // the days of each, where not all have DaysLate
	Penalty     float64        `json:"penalty"`
	Adjust      float64        `json:"adjust,omitempty"`   // the instructor's, but that it stops at a score of 0
	Decided     bool           `json:"decided,omitempty"`  // Score is the instructor's
	Comment     string         `json:"comment,omitempty"`  // and so is this
	Stale       bool           `json:"stale,omitempty"`    // the work or the points have changed since the decision
	Mark        *float64       `json:"mark,omitempty"`     // Score on the gradebook's scale
	Held        bool           `json:"held,omitempty"`     // it is not uploaded until the instructor decides
	Kept        bool           `json:"kept,omitempty"`     // it is not uploaded, as the gradebook's mark is to stay
	Verbatim    []string       `json:"verbatim,omitempty"` // the lessons that have the reference's code

	Identical map[string]string `json:"identical,omitempty"` // by lesson, another student who has the same files

	Result *grade.Result `json:"result,omitempty"` // in memory, only its brief

	Number   int               `json:"-"` // in the class, from 1
	faults   []string          // as in its record
	digests  map[string]string // of each lesson that is started
	unchosen []string          // as in its work
	lateNote string            // about lateness on which nothing is decided
	upload   lms.Mark          // empty if the student is not in the upload
}

// brief returns a result with only the one check of each lesson that the summary needs,
// so that a large class fits in memory.
func brief(full *grade.Result) *grade.Result {
	if full == nil {
		return nil
	}
	result := grade.Result{Ungraded: full.Ungraded}
	for _, l := range full.Lessons {
		short := grade.Lesson{ID: l.ID, Status: l.Status, Score: l.Score, Max: l.Max, Mend: l.Mend, Credited: l.Credited}
		if failure, failed := l.Failure(); failed {
			failure.Output = ""
			short.Checks = []judge.Verdict{failure}
		} else if !unchecked(l) {
			short.Checks = []judge.Verdict{l.Checks[0]}
		}
		result.Lessons = append(result.Lessons, short)
	}
	return &result
}

func tried(l grade.Lesson) bool { return l.Status != grade.Missing && l.Status != grade.Todo }

func unchecked(l grade.Lesson) bool { return len(l.Checks) == 0 }

func (r Row) lessons() []grade.Lesson {
	if r.Result == nil {
		return nil
	}
	return r.Result.Lessons
}

func (r *Row) note(format string, args ...any) {
	r.Notes = append(slices.Clip(r.Notes), words.Plain(fmt.Sprintf(format, args...)))
}

// NeedsAttention reports whether the instructor has something to settle, beside lateness and missing work.
func (r Row) NeedsAttention() bool {
	switch r.Status {
	case Unreadable, Flagged, Error:
		return true
	case Missing:
		return r.Stale
	}
	return len(r.Notes) > 0
}

// ToSettle reports whether the student is listed to settle, for any reason.
func (r Row) ToSettle() bool { return r.NeedsAttention() || r.Status == Missing || r.lateNote != "" }

// Concerns returns why a student is listed to settle.
func (r Row) Concerns() []string {
	if r.lateNote == "" {
		return r.Notes
	}
	return append(slices.Clip(r.Notes), r.lateNote)
}

// grade returns the score and the maximum, and the status unless that is Graded.
func (r Row) grade() string {
	switch {
	case r.Score == nil:
		return string(r.Status)
	case r.Status == Graded:
		return points(r.Score) + "/" + number(r.Max)
	}
	return string(r.Status) + ", " + points(r.Score) + "/" + number(r.Max)
}

// Who returns the student's name and id.
func (r Row) Who() string { return who(r.Student, r.Name) }

func who(id, name string) string {
	if name == "" || name == id {
		return id
	}
	return name + " (" + id + ")"
}

// lessonScores returns a cell for each of n lessons, empty where there is no grade.
func (r Row) lessonScores(n int) []string {
	cells := make([]string, n)
	for i, l := range r.lessons() {
		if r.Earned != nil || !unchecked(l) {
			cells[i] = number(l.Score)
		}
	}
	return cells
}

func number(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func hundredths(n float64) float64 { return math.Round(100*n) / 100 }

// points writes a score, or "" if there is none.
func points(score *float64) string {
	if score == nil {
		return ""
	}
	return number(*score)
}
