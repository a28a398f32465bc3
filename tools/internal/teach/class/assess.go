package class

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/words"
)

// A record is one student's work and what it has earned, whatever the roster, the clock and
// the instructor say. It is named for all that this depends on, so no run changes another's.
type record struct {
	Work   work     `json:"work"`
	Row    Row      `json:"row"`
	Faults []string `json:"faults,omitempty"` // those of the row's notes that are the student's to mend
	Final  bool     `json:"final,omitempty"`  // grading it again would give the same
}

// recordName returns the name for a student's work, under settings that key sums up.
func recordName(student string, w work, key string) (string, error) {
	data, err := json.Marshal([]any{student, w, key})
	return digest(string(data)), err
}

func (f folder) recordPath(name string) string { return f.path(recordsDir, name+".json") }

// readRecord returns an empty record for an empty name.
func (f folder) readRecord(name string) (rec record, err error) {
	if name != "" {
		err = readJSON(f.recordPath(name), &rec)
	}
	return rec, err
}

// assessAll returns what each student of r.after has earned, and how many needed no grading.
func (r *run) assessAll(ctx context.Context) (rows []Row, reused int, err error) {
	rows = make([]Row, len(r.after.Students))
	var progress sync.Mutex // guards done and reused
	done := 0
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(r.Jobs)
	for i, s := range r.after.Students {
		if running.Err() != nil {
			break
		}
		group.Go(func() error {
			rec, unchanged, err := r.assess(running, s)
			if err != nil {
				return err
			}
			rows[i] = rec.Row
			rows[i].Result = brief(rec.Row.Result)
			rows[i].faults = rec.Faults
			rows[i].digests = r.digests(rec.Work)
			rows[i].unchosen = rec.Work.unchosen()

			progress.Lock()
			defer progress.Unlock()
			if unchanged {
				reused++
			}
			done++
			r.Progress(done, len(rows))
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, 0, err
	}
	return rows, reused, ctx.Err()
}

// assess brings a student's work, its arrivals and its record up to date.
func (r *run) assess(ctx context.Context, s *student) (rec record, unchanged bool, err error) {
	if s.Missing() && s.Record == "" {
		s.Work = noWork
		return r.nothingSent(), false, nil
	}
	w, err := r.gather(s)
	if err != nil {
		return rec, false, err
	}
	s.Work = w.fingerprint()

	// The key covers every lesson, because a result also says which others are started.
	key := fmt.Sprint(course.IDs(r.Settings.Lessons), r.grader.Key(r.gradable(w), r.Settings.Catalogue...))
	if s.Record, err = recordName(s.ID, w, key); err != nil {
		return rec, false, err
	}
	if stored, err := r.out.readRecord(s.Record); err == nil && stored.Final {
		return stored, true, nil
	}
	rec = r.grade(ctx, w)
	if ctx.Err() != nil {
		return rec, false, ctx.Err()
	}
	return rec, false, r.out.unwritten(writeJSON(r.out.recordPath(s.Record), rec))
}

func (r *run) nothingSent() record {
	rec := record{Row: Row{Status: Missing, Max: r.after.Max, Notes: []string{"nothing was handed in"}}}
	if r.after.Teams {
		rec.Row.Notes = []string{"nothing is filed under this name; a group's work is under one team-mate's"}
		rec.Faults = rec.Row.Notes
	}
	return rec
}

// gather returns a student's work: that which the folder holds, and over it that of the download.
func (r *run) gather(s *student) (work, error) {
	earlier, err := r.out.readRecord(s.Record)
	w := earlier.Work
	var sent, changed []string
	if !s.Missing() {
		download := readWork(s.Student, r.Settings.Reader())
		sent = download.handedIn(r.Settings.Catalogue)
		w, changed = w.merge(download, r.Settings.Catalogue)
	}
	if err != nil || !r.canGrade(w) {
		return w, fmt.Errorf("%s does not hold the work of %s to grade with these settings; grade the earlier download again without --add, and then add any later one", r.out, who(s.ID, s.Name))
	}
	r.date(s, sent, changed)
	return w, nil
}

// canGrade reports whether w has all that the settings give points for.
func (r *run) canGrade(w work) bool {
	for _, e := range r.Settings.Lessons {
		result, isResult := w.result(e.ID)
		_, hasFiles := w.Lessons[e.ID]
		switch {
		case isResult:
			if w.Results.Seed != r.Settings.Seed || result.Max != r.Settings.Worth(e) {
				return false
			}
		case hasFiles:
			if r.Settings.Reader().Tests && !w.TestsRead {
				return false
			}
		case w.Results != nil:
			if slices.Contains(w.Results.Ungraded, e.ID) {
				return false
			}
		}
	}
	return true
}

// gradable returns w as the grader takes it.
func (r *run) gradable(w work) submission.Submission {
	sub := w.Submission
	if w.Damage != "" {
		sub.Damage = errors.New(w.Damage)
	}
	if r.Settings.Credit.Tests == 0 {
		sub.Tests = nil
	}
	return sub
}

// grade works out what w earns. Nothing that a student sent makes it fail.
func (r *run) grade(ctx context.Context, w work) (rec record) {
	rec = record{Work: w, Row: Row{Status: Graded, Max: r.after.Max}}
	row := &rec.Row
	defer func() {
		if p := recover(); p != nil {
			row.withhold(Error, panicNote(p))
		}
	}()
	if w.isEmpty() || w.Status == Error {
		row.withhold(w.Status, w.Notes...)
		if w.Status == Unreadable {
			rec.Faults = row.Notes
		}
		return rec
	}
	result, err := r.result(ctx, w)
	if err != nil {
		row.withhold(Flagged, fmt.Sprintf("grading was stopped after %v; the code may sleep, or the machine be busy; a longer --timeout settles it", r.Inputs.Timeout))
		return rec
	}
	row.Result = &result
	if l, broken := result.Broken(); broken {
		row.withhold(Error, fmt.Sprintf("%s: %s", l.ID, l.Message))
		return rec
	}
	row.Earned = &result.Score
	row.flagDoubts(r.gradable(w))
	rec.Faults = slices.Clone(row.Notes)
	row.flagOtherLessons(w.handedIn(r.Settings.Catalogue), course.IDs(r.Settings.Lessons))
	row.noteOverlooked(w.Overlooked)
	if w.Status == Unreadable {
		note := words.Plain("the latest submission could not be read, so the earlier work is graded: " + strings.Join(w.Notes, "; "))
		row.Notes = append(row.Notes, note)
		result.Repairs = append(slices.Clip(result.Repairs), note)
	}
	row.Verbatim = r.verbatim(w)
	rec.Final = true
	return rec
}

// result grades the lessons that are set, but for those whose result w has.
func (r *run) result(ctx context.Context, w work) (grade.Result, error) {
	ctx, cancel := context.WithTimeout(ctx, r.Inputs.Timeout)
	defer cancel()
	sub := r.gradable(w)
	sub.Lessons = clone(sub.Lessons)
	for _, e := range r.Settings.Lessons {
		if _, known := w.result(e.ID); known {
			delete(sub.Lessons, e.ID)
		}
	}
	result, err := r.grader.Grade(ctx, sub, r.Settings.Lessons)
	result.Repairs = w.Repairs
	for i, l := range result.Lessons {
		if known, ok := w.result(l.ID); ok {
			result.Lessons[i] = known
			result.Score = hundredths(result.Score - l.Score + known.Score)
		}
	}
	return result, err
}

// withhold takes away what was earned, and says why.
func (r *Row) withhold(status Status, notes ...string) {
	r.Status = status
	r.Earned = nil
	for _, note := range notes {
		r.note("%s", note)
	}
}

// flagDoubts withholds the score if a lesson would get a zero only because kata
// cannot tell which files to grade, or cannot open some.
func (r *Row) flagDoubts(sub submission.Submission) {
	for _, l := range r.Result.Lessons {
		for _, files := range []submission.Work{sub.Lessons[l.ID], sub.Tests[l.ID]} {
			if files.Problem != "" {
				r.withhold(Flagged, fmt.Sprintf("%s: %s", l.ID, files.Problem))
				break
			}
		}
	}
	if sub.Damage != nil && slices.ContainsFunc(r.Result.Lessons, unchecked) {
		r.withhold(Flagged, sub.Damage.Error())
	}
}

// flagOtherLessons withholds the score of work that is all on lessons which are not set.
// The settings may be those of another assignment.
func (r *Row) flagOtherLessons(sent, set []string) {
	if len(sent) > 0 && !slices.ContainsFunc(sent, func(l string) bool { return slices.Contains(set, l) }) {
		r.withhold(Flagged, fmt.Sprintf("sent %s, and none of the lessons that are set; either the work or the settings are of another assignment",
			strings.Join(sent, ", ")))
	}
}

// noteOverlooked names the skipped files that could account for lost points: any
// if a lesson was not found, and those with code in them if one failed.
func (r *Row) noteOverlooked(files []submission.Overlooked) {
	if r.Earned == nil || r.Result.Passed() {
		return
	}
	var paths []string
	for _, file := range files {
		if file.Code || slices.ContainsFunc(r.Result.Lessons, unchecked) {
			paths = append(paths, file.Path)
		}
	}
	if len(paths) > 0 {
		r.note("lost points, and work may be in what was skipped: %s; look before you upload this grade", firstFew(paths, ", "))
	}
}

// firstFew joins the first items of a list, and counts the others.
func firstFew(items []string, separator string) string {
	const most = 5
	if more := len(items) - most; more > 0 {
		items = append(items[:most:most], words.Number(more)+" more")
	}
	return strings.Join(items, separator)
}
