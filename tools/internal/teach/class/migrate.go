package class

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"time"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/teach/lms"
)

// A class folder may lack today's state in three ways: it is from the first release, which
// kept results alone; from the second, which also kept the work and the history; or it was
// copied without stateDir. Each has results.json. So the migration starts from that file,
// and adds whatever else is there. Nothing is changed until the run that follows has finished.

// results is results.json.
type results struct {
	Version  int
	Seed     uint64
	Max      float64
	Settings string // neither release wrote it
	Students []Row
}

// readResults reports false unless f has the results of a class.
func (f folder) readResults() (r results, ok bool) {
	err := readJSON(f.path(resultsFile), &r)
	return r, err == nil && r.Version == resultsVersion && len(r.Students) > 0 && r.Students[0].Feedback != ""
}

// lessons returns those that were set, and their points, if anyone was graded.
func (r results) lessons() (lessons []string, points map[string]float64) {
	points = map[string]float64{}
	for _, row := range r.Students {
		for _, l := range row.lessons() {
			lessons = union(lessons, []string{l.ID})
			points[l.ID] = l.Max
		}
	}
	return lessons, points
}

// oldOutcome is what the releases kept of a student in published.json.
type oldOutcome struct {
	Written string

	// Only the second release has the others.
	Student   *lms.Student
	Work      string
	Decision  lms.Decision
	DecidedOn string  `json:"decided_on"`
	DecidedOf float64 `json:"decided_of"`
	Replied   string
	Changed   bool
	Held      lms.Mark
	Column    string
	Marks     []lms.Mark
}

func (f folder) readOutcomes() map[string]oldOutcome {
	var file struct{ Value map[string]oldOutcome }
	_ = readJSON(f.path(stateDir, "published.json"), &file) // the results do without it
	return file.Value
}

// The second release wrote these settings nowhere but in its report.
var (
	reportedLate   = lazy.Regexp(`seed \d+\. Late work loses ([\d.]+)% for each day begun(?:, after ([\d.e+-]+) minutes of grace)?\.`)
	reportedCredit = lazy.Regexp(`<h2>Near misses</h2>\s*<p>[^<]*With one edit, a lesson earns at least ([\d.]+)%`)
)

// inferInputs works out how the results in f were graded, and reports whether there are any.
func (f folder) inferInputs() (inputs Inputs, ok bool) {
	r, ok := f.readResults()
	if !ok {
		return inputs, false
	}
	inputs.Settings = config.Source{Text: cmp.Or(r.Settings, f.inferSettings(r)), Credit: config.ChecksOnly()}
	inputs.SettingsLost = inputs.Settings.Text == ""
	if upload := f.readUpload(""); upload != nil {
		inputs.Roster.Column = upload.Column
	}
	for _, o := range f.readOutcomes() {
		inputs.Roster.Column = cmp.Or(inputs.Roster.Column, o.Column)
	}
	return inputs, true
}

// inferSettings returns the text of settings that give the results, or "" if it cannot tell them.
func (f folder) inferSettings(r results) string {
	c := config.Config{Seed: r.Seed, Solutions: true, Mend: true, Credit: config.ChecksOnly()}
	var ids []string
	ids, c.Points = r.lessons()
	for _, id := range ids {
		c.Lessons = append(c.Lessons, course.Bare(id))
	}
	page, _ := os.ReadFile(f.path(reportFile))
	if m := reportedLate().FindSubmatch(page); m != nil {
		c.Late.PerDay, _ = lms.Mark(m[1]).Number()
		c.Late.Grace, _ = time.ParseDuration(string(m[2]) + "m")
	}
	if m := reportedCredit().FindSubmatch(page); m != nil {
		c.Credit.Mended, _ = lms.Mark(m[1]).Number()
	}
	known := len(c.Lessons) > 0
	for _, row := range r.Students {
		known = known && (row.Penalty == 0 || c.Late.PerDay > 0)
		for _, l := range row.lessons() {
			known = known && (!l.Credited || c.Credit.Mended > 0)
			if l.HuntMax > 0 {
				c.Credit.Tests = hundredths(100 * l.HuntMax / l.Max)
			}
		}
	}
	if !known {
		return ""
	}
	return c.Text()
}

// readUpload returns the last upload, which is itself a roster, or nil.
func (f folder) readUpload(column string) *lms.Roster {
	data, _ := os.ReadFile(f.path(uploadFile))
	upload, err := lms.ReadRoster(data, "")
	if err != nil {
		upload, _ = lms.ReadRoster(data, column)
	}
	return upload
}

// migrate returns the state of a folder that has none in today's form, and writes its records.
func (f folder) migrate(column string) (state, error) {
	r, ok := f.readResults()
	if !ok {
		return state{unclaimed: []string{resultsFile}}, nil
	}
	s := state{Version: stateVersion, Max: r.Max, Format: lms.Plain}
	s.Inputs, _ = f.inferInputs()
	s.Lessons, _ = r.lessons()
	s.unclaimed = []string{feedbackZip, changedZip, studentsDir, baseDir}
	if r.Settings == "" {
		s.unclaimed = append(s.unclaimed, commentsFile)
	}
	grades, _ := os.ReadFile(f.path(gradesFile))
	s.Added = strings.Contains(string(grades), ",earned,days_late,")
	upload := f.readUpload(column)
	if upload != nil {
		s.Format = upload.Format
	}

	outcomes := f.readOutcomes()
	for _, row := range r.Students {
		if row.Earned == nil && !row.Decided {
			row.Earned = row.Score // the first release had no penalties
		}
		o := outcomes[row.Student]
		w := f.workFromRow(row, s.Lessons)
		student := studentFromRow(row, w, upload)
		student.Published.Written = cmp.Or(o.Written, student.Published.Written)
		if o.Student != nil {
			w = f.restore(student, row, w, o)
			s.unclaimed = []string{commentsFile}
		}
		if err := f.keepWork(student, row, w); err != nil {
			return s, f.unwritten(err)
		}
		s.Students = append(s.Students, student)
	}

	// A decision that was waiting to be confirmed still is.
	decisions, _ := f.readDecisions(s) // the run reports their faults
	for i, row := range r.Students {
		if row.Stale && outcomes[row.Student].Student == nil {
			s.Students[i].History.Decision = decisions[row.Student]
			s.Students[i].History.DecidedOn = basis{Work: "other", Earned: "other", Max: r.Max}
		}
	}
	return s, nil
}

// workFromRow returns what a row and the sources for similarity tell of a student's work.
func (f folder) workFromRow(row Row, lessons []string) (w work) {
	if row.Result == nil {
		if row.Status == Unreadable || row.Status == Flagged || row.Status == Error {
			w.Status = row.Status
			w.Notes = row.Notes
		}
		return w
	}
	w.Results = row.Result
	w.Repairs = row.Result.Repairs
	w.Lessons = f.readSources(sourcesDir(row.Feedback), lessons)
	if row.Earned == nil {
		w.Damage = cmp.Or(strings.Join(row.Notes, "; "), "some of the work could not be graded")
	}
	return w
}

// studentFromRow returns what a row and the upload, which may be nil, tell of a student.
func studentFromRow(row Row, w work, upload *lms.Roster) *student {
	s := &student{Work: w.fingerprint()}
	if w.isEmpty() && w.Status == "" {
		s.Work = noWork
	}
	s.Student = lms.Student{ID: row.Student, Name: row.Name, Group: row.Group, Section: row.Section, Excused: row.Status == Excused}
	s.Lateness = lateness(row.Late, row.DaysLate, upload)
	if row.Status == Flagged && row.Earned != nil {
		s.Unknown = strings.Join(row.Notes, "; ")
	}
	s.Arrivals = map[string]arrival{}
	for _, l := range row.lessons() {
		days := row.LateLessons[l.ID]
		switch {
		case !tried(l):
		case row.LateLessons != nil && days < row.DaysLate:
			s.Arrivals[l.ID] = arrival{Lateness: lateness(days > 0, days, upload), Earlier: true}
		default:
			s.Arrivals[l.ID] = arrival{Lateness: s.Lateness, Provisional: true}
		}
	}

	s.Published.setRow(row)
	s.Published.Written = digest(lms.Marked(feedback(row)))
	seen := basis{Work: s.Work, Earned: points(row.Earned), Max: row.Max}
	s.History = history{Seen: &seen, DecidedOn: seen}
	if row.Decided {
		s.History.Decision.Score = row.Score
	}
	if upload != nil {
		s.History.Gradebook.Column = upload.Column
		// An instructor may have edited the file.
		mark := upload.Mark(s.ID)
		if mark == lms.ExcusedMark && s.Excused || row.Score != nil && mark == upload.Scale(*row.Score, row.Max) {
			s.History.Gradebook.Given = []lms.Mark{mark}
		}
	}
	return s
}

// lateness returns one that counts as the given days.
func lateness(late bool, days int, upload *lms.Roster) lms.Lateness {
	isMoodle := upload != nil && upload.Format == lms.Moodle
	if !late || days <= 1 && !isMoodle {
		return lms.Lateness{Late: late}
	}
	return lms.Lateness{Late: true, LateBy: max(time.Duration(days)*24*time.Hour, time.Second)}
}

// restore gives s what the second release knew of them, and returns their work if it kept that.
func (f folder) restore(s *student, row Row, w work, o oldOutcome) work {
	var file struct {
		Value struct {
			Work   *work
			Faults []string
		}
	}
	_ = readJSON(f.recordPath(digest(s.ID)), &file) // w does without it
	switch kept := file.Value.Work; {
	case o.Work == string(Unreadable):
		w = work{Status: Unreadable, Notes: file.Value.Faults}
	case kept != nil && kept.codeFingerprint() == o.Work: // a run that did not finish may have left other work
		w = *kept
		w.TestsRead = slices.ContainsFunc(row.lessons(), func(l grade.Lesson) bool { return l.HuntMax > 0 })
	}
	if o.Work != noWork {
		s.Work = w.fingerprint()
	}

	s.Student = *o.Student
	for _, id := range w.handedIn(course.BuiltIn()) {
		s.Arrivals[id] = arrival{}
	}
	for id := range s.Arrivals {
		s.Arrivals[id] = arrival{Lateness: s.Lateness, Provisional: o.Column == "" || s.Absent}
	}
	s.Published.Replied = o.Replied
	s.Published.Changed = o.Changed

	h := &s.History
	h.Seen.Work = s.Work
	h.Decision = o.Decision
	h.DecidedOn = *h.Seen
	h.DecidedOn.Max = o.DecidedOf
	if o.DecidedOn != o.Work {
		h.DecidedOn.Work = o.DecidedOn
		h.DecidedOn.Earned = "other"
	}
	given := h.Gradebook.Given
	h.Gradebook = gradebook{Column: o.Column, Other: o.Held}
	// Marks begins with what the first roster had, which may be somebody else's. Each
	// later one was kata's, or was being replaced on the instructor's word.
	if len(o.Marks) > 1 {
		given = union(o.Marks[1:], given)
	}
	h.Gradebook.Given = slices.DeleteFunc(given, func(m lms.Mark) bool { return m == "" })
	return w
}

// codeFingerprint is the second release's fingerprint, which left out the tests.
func (w work) codeFingerprint() string {
	w.Tests = nil
	return w.fingerprint()
}

// keepWork writes the record of a migrated student, if they sent anything.
func (f folder) keepWork(s *student, row Row, w work) (err error) {
	if s.Work == noWork {
		return nil
	}
	if s.Record, err = recordName(s.ID, w, ""); err != nil {
		return err
	}
	return writeJSON(f.recordPath(s.Record), record{Work: w, Row: row})
}
