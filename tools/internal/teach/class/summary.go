package class

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/internal/teach/lms"
	"eightqueens/tools/judge"
)

// A Summary is the class at a glance.
type Summary struct {
	Settings config.Config
	Roster   *lms.Roster
	Rows     []Row
	Changes  []Change // since the last finished run

	About   []string // the inputs, in sentences
	Notices []string // what to know about the run as a whole, the most urgent first
	Steps   []string // what to do in Canvas or Moodle, in order
	Strays  []string // files that are no student's

	// Regrade is nil on a folder's first run.
	Regrade *Regrade

	Adjusted bool // there is a late policy, a decision or an added download
	Reused   int  // students who did not need grading again
	Edited   int  // feedback files with the instructor's edits, now in previousDir
}

// A Regrade is what a later run has to say beside its changes, so that it need not repeat the first.
type Regrade struct {
	FirstRoster bool     // so the steps are new
	Reminders   []string // how this upload differs from the steps of the first
	Likeness    string   // if it has changed
	Strays      []string // those that are new
}

func (r *run) regrade(sent *delivery) *Regrade {
	if len(r.before.Students) == 0 {
		return nil
	}
	news := &Regrade{
		FirstRoster: r.Roster != nil && r.before.Inputs.Roster.Data == nil,
		Reminders:   r.reminders(sent),
		Strays:      slices.DeleteFunc(slices.Clone(r.after.Strays), func(name string) bool { return slices.Contains(r.before.Strays, name) }),
	}
	if r.after.Likeness != r.before.Likeness {
		news.Likeness = r.after.Likeness
	}
	return news
}

// A Change is a grade that is not what it was.
type Change struct{ Who, From, To string }

func (r *run) changes() (changes []Change) {
	if len(r.before.Students) == 0 {
		return nil
	}
	const absent = "not in the class"
	before, after := r.before.byID(), r.after.byID()
	for _, s := range r.after.Students {
		from := absent
		if was, known := before[s.ID]; known {
			from = was.Published.Grade
		}
		if from != s.Published.Grade {
			changes = append(changes, Change{who(s.ID, s.Name), from, s.Published.Grade})
		}
	}
	for _, was := range r.before.Students {
		if after[was.ID] == nil {
			changes = append(changes, Change{who(was.ID, was.Name), was.Published.Grade, absent})
		}
	}
	return changes
}

// where returns the rows that are wanted.
func where(rows []Row, wanted func(Row) bool) []Row {
	return slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return !wanted(r) })
}

func withStatus(status Status) func(Row) bool {
	return func(r Row) bool { return r.Status == status }
}

// Attention returns the students whom the instructor has to look at: those who sent work
// and have no grade, those who are graded all the same, the missing, and the late for
// whom nothing is decided.
func (s *Summary) Attention() []Row {
	var ungraded, graded, missing, late []Row
	for _, row := range s.Rows {
		switch {
		case row.NeedsAttention() && row.Status == Graded:
			graded = append(graded, row)
		case row.NeedsAttention():
			ungraded = append(ungraded, row)
		case row.Status == Missing:
			missing = append(missing, row)
		case row.lateNote != "":
			late = append(late, row)
		}
	}
	return slices.Concat(ungraded, graded, missing, late)
}

// Copies returns the students who have the reference's code in a lesson.
func (s *Summary) Copies() []Row {
	return where(s.Rows, func(r Row) bool { return len(r.Verbatim) > 0 })
}

// Uploaded returns how many marks the upload has.
func (s *Summary) Uploaded() int {
	return len(where(s.Rows, func(r Row) bool { return r.upload != "" }))
}

// HasSections reports whether the roster has given anyone a section.
func (s *Summary) HasSections() bool {
	return slices.ContainsFunc(s.Rows, func(r Row) bool { return r.Section != "" })
}

// HasAdjustments reports whether the instructor has added to a score, or taken from one.
func (s *Summary) HasAdjustments() bool {
	return slices.ContainsFunc(s.Rows, func(r Row) bool { return r.Adjust != 0 })
}

// HasDaysLate reports whether anyone's work is late by a day or more.
func (s *Summary) HasDaysLate() bool {
	return slices.ContainsFunc(s.Rows, func(r Row) bool { return r.DaysLate > 0 })
}

// earning returns the students whose work has a score.
func (s *Summary) earning() []Row {
	return where(s.Rows, func(r Row) bool { return r.Earned != nil })
}

// A Tally counts how the students whose work has a score did in one lesson.
type Tally struct {
	Lesson                  string
	Passed, Failed, Untried int
}

// Tallies returns one for each lesson.
func (s *Summary) Tallies() (tallies []Tally) {
	for _, l := range s.Settings.Lessons {
		tallies = append(tallies, Tally{Lesson: l.ID})
	}
	for _, row := range s.earning() {
		for i, l := range row.lessons() {
			switch _, failed := l.Failure(); {
			case l.Status == judge.Pass:
				tallies[i].Passed++
			case failed:
				tallies[i].Failed++
			default:
				tallies[i].Untried++
			}
		}
	}
	return tallies
}

// A Mistake is the first failure that some students share in one lesson.
type Mistake struct {
	Lesson  string
	Label   string
	Example string // what the first of them was told
	Who     []Row
}

// Mistakes returns the mistakes, the commonest first.
func (s *Summary) Mistakes() []*Mistake {
	mistakes := map[string]*Mistake{}
	for _, row := range s.earning() {
		for _, l := range row.lessons() {
			failure, failed := l.Failure()
			if !failed {
				continue
			}
			label := report.Label(failure)
			key := l.ID + label
			if mistakes[key] == nil {
				mistakes[key] = &Mistake{Lesson: l.ID, Label: label, Example: failure.Message}
			}
			mistakes[key].Who = append(mistakes[key].Who, row)
		}
	}
	return slices.SortedFunc(maps.Values(mistakes), func(a, b *Mistake) int {
		return cmp.Or(len(b.Who)-len(a.Who), cmp.Compare(a.Lesson, b.Lesson), cmp.Compare(a.Label, b.Label))
	})
}

// A Miss is a lesson that a small change would have made pass.
type Miss struct {
	Who    Row
	Lesson grade.Lesson
}

// Misses returns the failed lessons that have a mend.
func (s *Summary) Misses() (misses []Miss) {
	for _, row := range s.earning() {
		for _, l := range row.lessons() {
			if l.Mend != nil {
				misses = append(misses, Miss{row, l})
			}
		}
	}
	return misses
}

// scores returns the scores that there are, lowest first.
func (s *Summary) scores() (scores []float64) {
	for _, row := range s.Rows {
		if row.Score != nil {
			scores = append(scores, *row.Score)
		}
	}
	slices.Sort(scores)
	return scores
}

// A Bin is one bar of the spread of scores.
type Bin struct {
	Label    string
	Students int
	Height   int // as a percentage of the tallest
}

// Spread counts the scores in steps of ten percent. Full marks, and more, have their own bin.
func (s *Summary) Spread() []Bin {
	const rounding = 1e-9
	bins, tallest := make([]Bin, 11), 1
	for _, score := range s.scores() {
		bin := &bins[min(10, int(10*score/s.Settings.Max()+rounding))]
		bin.Students++
		tallest = max(tallest, bin.Students)
	}
	for i := range bins {
		bins[i].Label = fmt.Sprintf("%d+", 10*i)
		bins[i].Height = 100 * bins[i].Students / tallest
	}
	if !slices.ContainsFunc(s.scores(), func(score float64) bool { return score > s.Settings.Max() }) {
		bins[10].Label = "100"
	}
	return bins
}
