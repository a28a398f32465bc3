package class

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/teach/lms"
)

// resultsVersion is that of results.json. Fields may be added under it.
const resultsVersion = 1

// published is what a run's outputs said of a student.
type published struct {
	Grade    string   `json:"grade"`
	Tried    []string `json:"tried,omitempty"`
	Feedback string   `json:"feedback"`          // the file's path
	Written  string   `json:"written"`           // its fingerprint before any edit
	Replied  string   `json:"replied,omitempty"` // Written, as of the last run that had it in the zip
	Changed  bool     `json:"changed,omitempty"` // it is in the zip of changed feedback
}

func (p *published) setRow(row Row) {
	p.Grade = row.grade()
	p.Feedback = row.Feedback
	p.Tried = nil
	for _, l := range row.lessons() {
		if tried(l) {
			p.Tried = append(p.Tried, l.ID)
		}
	}
}

// A delivery is what goes back to the system.
type delivery struct {
	entries   map[string]lms.Entry // by student
	comments  map[string]lms.Entry // those for commentsFile
	replies   map[string]string    // feedback, by its path in the zip
	changed   map[string]string    // that which is new since feedback was last sent
	unreached []string             // students whose feedback is final, and has no place in the zip
}

// publish writes every output to a draft folder, and only then moves them into place.
// It completes s on the way.
func (r *run) publish(s *Summary) error {
	draft := folder(r.out.path(draftDir))
	sent, err := r.writeDraft(draft, s)
	if err != nil {
		return r.out.unwritten(err)
	}
	dropped, copyPath := r.dropped(), ""
	if dropped != "" {
		if copyPath, err = r.out.preserveRun(draft, r.before); err != nil {
			return r.out.unwritten(err)
		}
	}
	s.Changes = r.changes()
	s.Notices = r.notices(s.Rows, dropped, copyPath)
	s.Steps = r.steps(sent)
	s.Regrade = r.regrade(sent)
	if err := draft.write(reportFile, func(w io.Writer) error { return r.writePage(w, s) }); err != nil {
		return r.out.unwritten(err)
	}
	if s.Edited, err = r.preserveFiles(draft); err != nil {
		return r.out.unwritten(err)
	}
	err = r.install(draft)
	if err != nil && copyPath != "" {
		return fmt.Errorf("%w; the earlier run is whole in %s", err, copyPath)
	}
	return err
}

// writeDraft writes all but the report.
func (r *run) writeDraft(draft folder, s *Summary) (*delivery, error) {
	for _, dir := range []string{r.out.path(feedbackDir), r.out.path(path.Dir(baseDir)), draft.path(feedbackDir), draft.path(stateDir)} {
		if err := os.MkdirAll(dir, dirMode); err != nil {
			return nil, err
		}
	}
	sent := &delivery{entries: map[string]lms.Entry{}, replies: map[string]string{}, changed: map[string]string{}}
	if err := draft.write(resultsFile, func(w io.Writer) error { return r.writeStudents(w, draft, s.Rows, sent) }); err != nil {
		return nil, err
	}
	return sent, cmp.Or(
		draft.write(gradesFile, s.writeGrades),
		r.writeUploads(draft, sent),
		draft.writeZip(feedbackZip, sent.replies),
		draft.writeZip(changedZip, sent.changed),
		r.writeSimilarity(draft),
		writeJSON(draft.path(stateFile), r.after),
	)
}

// writeStudents takes the students one at a time to results.json, their feedback and the delivery.
func (r *run) writeStudents(w io.Writer, draft folder, rows []Row, sent *delivery) error {
	settings, err := json.Marshal(r.Settings.Text())
	if err != nil {
		return err
	}
	fmt.Fprintf(w, `{"version": %d, "seed": %d, "max": %s, "settings": %s, "students": [`, resultsVersion, r.Settings.Seed, number(r.after.Max), settings)
	separator, taken := "\n", map[string]bool{}
	for i, s := range r.after.Students {
		rec, err := r.out.readRecord(s.Record)
		if err != nil {
			return err
		}
		rows[i].Number = i + 1
		rows[i].Feedback = feedbackPath(rows[i], taken)
		row := rows[i]
		row.Result = rec.Row.Result
		data, err := json.Marshal(row)
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%s%s", separator, data)
		separator = ",\n"

		text := feedback(row)
		if err := os.WriteFile(draft.path(row.Feedback), []byte(lms.Marked(text)), fileMode); err != nil {
			return err
		}
		s.Published.setRow(row)
		s.Published.Written = digest(lms.Marked(text))
		if row.upload != "" {
			sent.entries[s.ID] = lms.Entry{Mark: row.upload, Comment: text}
		}
		r.reply(s, row, sent)
	}
	fmt.Fprintln(w, "\n]}")
	return nil
}

// reply adds a student's feedback to the zips, if it is final.
func (r *run) reply(s *student, row Row, sent *delivery) {
	if row.Held || s.Unknown != "" || row.Status != Graded && row.Status != Unreadable {
		return
	}
	if s.ReplyTo == "" {
		sent.unreached = append(sent.unreached, row.Who())
		return
	}
	p := &s.Published
	isNew := len(r.before.Students) > 0 && p.Written != p.Replied
	unsent := p.Changed && r.out.has(changedZip) // the instructor deletes it once it is sent
	p.Changed = isNew || unsent
	p.Replied = p.Written
	sent.replies[s.ReplyTo] = feedback(row.shared()) // the same for all of a group
	if p.Changed && r.format() == lms.Canvas {
		sent.changed[s.ReplyTo] = sent.replies[s.ReplyTo]
	}
}

// format returns the system that the outputs go back to.
func (r *run) format() lms.Format {
	if r.Roster != nil {
		return r.Roster.Format
	}
	return r.after.Format
}

// writeUploads writes the upload. If somebody's comment keeps that column out of it, the other
// students' comments get a file of their own, or Moodle would go on showing their old scores.
func (r *run) writeUploads(draft folder, sent *delivery) error {
	if r.Roster == nil {
		return nil
	}
	if err := draft.write(uploadFile, func(w io.Writer) error { return r.Roster.WriteUpload(w, sent.entries) }); err != nil {
		return err
	}
	free := clone(sent.entries)
	maps.DeleteFunc(free, func(id string, _ lms.Entry) bool { return r.Roster.HasOthersComment(id) })
	if len(free) == 0 || len(free) == len(sent.entries) {
		return nil
	}
	sent.comments = free
	return draft.write(commentsFile, func(w io.Writer) error { return r.Roster.WriteUpload(w, free) })
}

// writeZip writes a zip of feedback, unless there is none.
func (f folder) writeZip(name string, replies map[string]string) error {
	if len(replies) == 0 {
		return nil
	}
	return f.write(name, func(w io.Writer) error {
		z := zip.NewWriter(w)
		for _, to := range slices.Sorted(maps.Keys(replies)) {
			if err := lms.WriteReply(z, to, replies[to]); err != nil {
				return err
			}
		}
		return z.Close()
	})
}

// writeGrades puts what only some classes need after the lessons, where it moves no other column.
func (s *Summary) writeGrades(w io.Writer) error {
	header := append([]string{"student", "name", "status", "late", "score", "max"}, course.IDs(s.Settings.Lessons)...)
	if s.Adjusted {
		header = append(header, "earned", "days_late", "penalty", "section")
	}
	if s.HasAdjustments() {
		header = append(header, "adjust")
	}
	lines := [][]string{header}
	for _, row := range s.Rows {
		cells := slices.Concat(
			[]string{lms.Text(row.Student), lms.Text(row.Name), string(row.Status), strconv.FormatBool(row.Late), points(row.Score), number(row.Max)},
			row.lessonScores(len(s.Settings.Lessons)),
			[]string{points(row.Earned), strconv.Itoa(row.DaysLate), number(row.Penalty), lms.Text(row.Section), number(row.Adjust)},
		)
		lines = append(lines, cells[:len(header)])
	}
	return lms.WriteCSV(w, lines)
}

// install moves the draft into place, and removes the outputs that it does not have: they must
// not pass for this run's. The state goes last, and with it the run has happened.
func (r *run) install(draft folder) error {
	for _, name := range slices.Concat(outputs, r.feedbackFiles()) {
		if err := r.out.replace(draft, name); err != nil {
			return err
		}
	}
	for _, dir := range []string{studentsDir, baseDir} {
		if !draft.has(dir) {
			continue // it is up to date
		}
		if err := cmp.Or(os.RemoveAll(r.out.path(dir)), r.out.replace(draft, dir)); err != nil {
			return err
		}
	}
	if !r.out.has(decisionsFile) {
		if err := os.WriteFile(r.out.path(decisionsFile), []byte(lms.DecisionsHeader+"\n"), fileMode); err != nil {
			return err
		}
	}
	if err := r.out.replace(draft, stateFile); err != nil {
		return err
	}
	r.out.sweep(r.after)
	return nil
}

// feedbackFiles returns those of the last run and of this one.
func (r *run) feedbackFiles() []string {
	var names []string
	for _, s := range slices.Concat(r.before.Students, r.after.Students) {
		names = append(names, path.Join(feedbackDir, path.Base(s.Published.Feedback)))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
