package grade

import (
	"cmp"
	"math"
	"slices"

	"eightqueens/tools/judge"
)

// version is that of the JSON form of a Result. Fields may be added under it.
const version = 1

// The statuses that only a lesson can have. It may also pass or fail.
const (
	Todo    judge.Status = "todo"    // still the stub
	Missing judge.Status = "missing" // not handed in
	Error   judge.Status = "error"   // the kit's fault, never a zero
)

// A Result is the grade of one submission.
type Result struct {
	Version int      `json:"version"`
	Seed    uint64   `json:"seed"`
	Score   float64  `json:"score"`
	Max     float64  `json:"max"`
	Lessons []Lesson `json:"lessons"`

	Ungraded []string `json:"ungraded,omitempty"` // started, but not asked for
	Repairs  []string `json:"repairs,omitempty"`  // what was mended in the files handed in

	DaysLate int     `json:"days_late,omitempty"`
	Penalty  float64 `json:"penalty,omitempty"` // for those days; it is still to be taken off Score
}

// A Lesson is the grade of one lesson.
type Lesson struct {
	ID      string          `json:"id"`
	Status  judge.Status    `json:"status"`
	Score   float64         `json:"score"`
	Max     float64         `json:"max"`
	Checks  []judge.Verdict `json:"checks"`
	Message string          `json:"message,omitempty"` // why no check ran

	VisibleOnly bool `json:"visible_only,omitempty"` // it is a handout's problem, whose other checks are the instructor's

	Rule     string    `json:"rule,omitempty"` // the one that gave the code its score, in a line
	Findings []Finding `json:"findings,omitempty"`
	Mend     *Change   `json:"mend,omitempty"`
	Partial  *Change   `json:"partial,omitempty"`  // only without a mend
	Credited bool      `json:"credited,omitempty"` // Score is what the mend earns, which is more than the checks do
	Evidence string    `json:"evidence,omitempty"` // more of the first failure, where no change is found

	Hunt      *Hunt   `json:"hunt,omitempty"`       // where it earns points
	HuntScore float64 `json:"hunt_score,omitempty"` // its part of Score
	HuntMax   float64 `json:"hunt_max,omitempty"`
}

// Passed reports whether every lesson passed, and every hunt that counts was won.
func (r Result) Passed() bool {
	return !slices.ContainsFunc(r.Lessons, func(l Lesson) bool { return l.Status != judge.Pass || l.Hunt != nil && !l.Hunt.Won() })
}

// Untouched reports whether no lesson is started, of those graded or any other.
func (r Result) Untouched() bool {
	return r.Ungraded == nil && !slices.ContainsFunc(r.Lessons, func(l Lesson) bool { return l.Status != Todo })
}

// Broken returns a lesson that the kit failed to grade, if there is one.
func (r Result) Broken() (Lesson, bool) {
	return first(r.Lessons, func(l Lesson) bool { return l.Status == Error })
}

// Change returns the mend, or else the partial one, or nil.
func (l Lesson) Change() *Change { return cmp.Or(l.Mend, l.Partial) }

// Failure returns the first check that failed: the one to mend first.
func (l Lesson) Failure() (judge.Verdict, bool) {
	return first(l.Checks, func(v judge.Verdict) bool { return v.Status == judge.Fail })
}

func first[E any](list []E, wanted func(E) bool) (found E, ok bool) {
	if i := slices.IndexFunc(list, wanted); i >= 0 {
		return list[i], true
	}
	return found, false
}

// hundredths rounds a score for people to read.
func hundredths(score float64) float64 { return math.Round(score*100) / 100 }
