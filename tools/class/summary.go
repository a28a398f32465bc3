package class

import (
	"cmp"
	"maps"
	"slices"

	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/internal/late"
	"eightqueens/tools/judge"
	"eightqueens/tools/lms"
	"eightqueens/tools/report"
)

// A Summary is the class at a glance.
type Summary struct {
	Lessons []course.Lesson
	Seed    uint64
	Max     float64
	Credit  float64 // for a mend, in percent
	Roster  *lms.Roster
	Strays  []string // files that are no student's

	About    []string // the input and the settings, in sentences
	Policy   late.Policy
	Adjusted bool // there is a late policy, a decision or an added download

	Dropped string // what the earlier run in the folder had, and this one has not
	Kept    string // if so, the folder that the earlier run is now in

	Lines   []*Line
	Tallies []Tally  // one for each of Lessons
	Misses  []Miss   // the failed lessons that have a mend
	Changes []Change // since the last finished run
	Reused  int      // students who did not need grading again
	Edited  int      // feedback files with the instructor's edits, now in previousDir

	notices  []string // the download's
	added    bool
	beyond   int // students who started a lesson that is not set
	mistakes map[string]*Mistake

	out       folder
	format    lms.Format
	outcomes  map[string]outcome
	entries   map[string]lms.Entry
	replies   []reply
	replied   map[string]bool
	unreached int // students whose feedback is final, and has no place in the zip
}

// A Line is a Row without its Result.
type Line struct {
	Row
	Scores []string // by lesson; empty where there is no grade
	Passed []bool
	Tried  []bool
	Number int // in the class, from 1
}

// Points returns the score, or "" if there is none.
func (l Line) Points() string { return points(l.Score) }

// A Tally counts how the students who have a score did in one lesson.
type Tally struct {
	Lesson                  course.Lesson
	Passed, Failed, Untried int
}

// A Mistake is the first failure that some students share in one lesson.
type Mistake struct {
	Lesson  course.Lesson
	Label   string
	Example string // what the first of them was told
	Who     []*Line
}

// A Miss is a lesson that a small change would have made pass.
type Miss struct {
	Who    *Line
	Lesson grade.Lesson // without its checks
}

// A Change is a grade that is not what it was.
type Change struct{ Who, From, To string }

func newSummary(b Batch, out folder) *Summary {
	s := &Summary{
		Lessons: b.Lessons, Seed: b.Seed, Max: b.Max, Credit: b.Credit, Roster: b.Roster, Strays: b.Class.Strays,
		About: b.About, Policy: b.Late, Adjusted: b.Add || b.Late.PerDay > 0 || len(b.decisions) > 0,
		notices: append(b.shifts(), b.Class.Notices...), added: b.Add, out: out, format: b.Class.Format,
		mistakes: map[string]*Mistake{}, outcomes: map[string]outcome{}, entries: map[string]lms.Entry{}, replied: map[string]bool{},
	}
	if b.Roster != nil {
		s.format = b.Roster.Format
	}
	for _, l := range b.Lessons {
		s.Tallies = append(s.Tallies, Tally{Lesson: l})
	}
	return s
}

func (s *Summary) add(r Row) {
	line := &Line{r, r.lessonScores(len(s.Lessons)), make([]bool, len(s.Lessons)), make([]bool, len(s.Lessons)), len(s.Lines) + 1}
	line.Result = nil
	s.Lines = append(s.Lines, line)
	if r.Result == nil {
		return
	}
	if len(r.Result.Ungraded) > 0 {
		s.beyond++
	}
	for i, l := range r.Result.Lessons {
		line.Passed[i], line.Tried[i] = l.Status == judge.Pass, l.Status != grade.Missing && l.Status != grade.Todo
		switch failure, failed := l.Failure(); {
		case r.Earned == nil:
		case line.Passed[i]:
			s.Tallies[i].Passed++
		case !failed:
			s.Tallies[i].Untried++
		default:
			s.Tallies[i].Failed++
			if l.Checks = nil; l.Mend != nil {
				s.Misses = append(s.Misses, Miss{line, l})
			}
			label := report.Label(failure)
			key := l.ID.ID() + label
			if s.mistakes[key] == nil {
				s.mistakes[key] = &Mistake{Lesson: l.ID, Label: label, Example: failure.Message}
			}
			s.mistakes[key].Who = append(s.mistakes[key].Who, line)
		}
	}
}

// compare fills in s.Changes, and returns what the next run will compare with.
func (s *Summary) compare(before map[string]outcome) map[string]outcome {
	const absent = "not in the class"
	now := s.outcomes
	for _, line := range s.Lines {
		was := before[line.Student]
		if older := was.Student.ID == "" && was.Grade == line.Grade(); before != nil && !older && was.Grade != line.standing() {
			s.Changes = append(s.Changes, Change{line.Who(), cmp.Or(was.Grade, absent), line.standing()})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(before)) {
		if _, still := now[id]; !still {
			s.Changes = append(s.Changes, Change{before[id].Who, before[id].Grade, absent})
		}
	}
	return now
}

// Mistakes returns the mistakes, the commonest first.
func (s *Summary) Mistakes() []*Mistake {
	return slices.SortedFunc(maps.Values(s.mistakes), func(a, b *Mistake) int {
		return cmp.Or(len(b.Who)-len(a.Who), cmp.Compare(a.Lesson, b.Lesson), cmp.Compare(a.Label, b.Label))
	})
}

// Attention returns the students whom the instructor has to look at: those who sent work
// and have no grade, those who are graded all the same, the missing, and the late for
// whom nothing is decided.
func (s *Summary) Attention() []*Line {
	var ungraded, graded, missing, late []*Line
	for _, line := range s.Lines {
		d := s.outcomes[line.Student].Decision
		switch {
		case line.NeedsAttention() && line.Status == Graded:
			graded = append(graded, line)
		case line.NeedsAttention():
			ungraded = append(ungraded, line)
		case line.Status == Missing:
			missing = append(missing, line)
		case line.Status == Graded && line.DaysLate > 0 && d.Score == nil && d.DaysLate == nil:
			late = append(late, line)
		}
	}
	return slices.Concat(ungraded, graded, missing, late)
}

// Count returns how many students have the given status.
func (s *Summary) Count(status Status) (n int) {
	for _, line := range s.Lines {
		if line.Status == status {
			n++
		}
	}
	return n
}

// Late returns how many students handed in late.
func (s *Summary) Late() (n int) {
	for _, line := range s.Lines {
		if line.Late {
			n++
		}
	}
	return n
}

// scores returns the scores that there are, lowest first.
func (s *Summary) scores() (scores []float64) {
	for _, line := range s.Lines {
		if line.Score != nil {
			scores = append(scores, *line.Score)
		}
	}
	slices.Sort(scores)
	return scores
}
