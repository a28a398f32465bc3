package class

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"

	"eightqueens/tools/course"
	"eightqueens/tools/lms"
)

// resultsVersion is that of results.json. Fields may be added under it.
const resultsVersion = 1

// publish writes every output to a draft folder, and only then moves them into
// place. It fills in s on the way.
func (b Batch) publish(out folder, s *Summary) error {
	draft := folder(out.path(stateDir, draftDir))
	if err := b.prepare(out, draft, s); err != nil {
		return out.unwritten(err)
	}
	err := s.install(out, draft, b.before)
	if err != nil && s.Kept != "" {
		return fmt.Errorf("%w; the earlier run is whole in %s", err, s.Kept)
	}
	return err
}

// prepare does all that needs room on the disk. It writes the draft, and preserves
// what that is about to replace.
func (b Batch) prepare(out, draft folder, s *Summary) (err error) {
	ranBefore := b.before != nil || out.fingerprint(resultsFile) != ""
	for _, dir := range []string{out.path(feedbackDir), out.path(path.Dir(baseDir)), draft.path(feedbackDir), draft.path(stateDir)} {
		if err := os.MkdirAll(dir, 0o750); err != nil {
			return err
		}
	}
	if err := draft.write(resultsFile, func(w io.Writer) error { return b.writeStudents(w, out, draft, s) }); err != nil {
		return err
	}
	err = cmp.Or(store(draft.path(stateDir, outcomesFile), s.compare(b.before)), draft.write(gradesFile, s.writeGrades), b.writeSimilarity(out, draft, s.outcomes))
	for name, replies := range s.zips() {
		err = cmp.Or(err, draft.write(name, func(w io.Writer) error { return writeReplies(w, replies) }))
	}
	if err == nil && b.Roster != nil {
		err = draft.write(uploadFile, func(w io.Writer) error { return b.Roster.WriteEntries(w, s.entries) })
	}
	if err == nil && ranBefore {
		s.Dropped, err = b.loss(out, draft)
	}
	if err == nil && s.Dropped != "" {
		s.Kept, err = out.preserveRun(draft)
	}
	if err != nil {
		return err
	}
	return cmp.Or(draft.write(reportFile, s.writePage), out.preserve(draft, gradesFile), out.preserve(draft, uploadFile), s.keepEdits(out, draft, b.before), out.clearWay(b.before))
}

// install moves the draft into place.
func (s *Summary) install(out, draft folder, before map[string]outcome) error {
	names := []string{resultsFile, gradesFile, reportFile}
	if s.Roster != nil {
		names = append(names, uploadFile)
	}
	names = slices.AppendSeq(names, maps.Keys(s.zips()))

	// What this run does not write again must not pass for its output.
	stale := map[string]bool{uploadFile: true, feedbackZip: true, changedZip: true}
	for _, o := range before {
		stale[path.Join(feedbackDir, path.Base(o.Feedback))] = true
	}
	for _, line := range s.Lines {
		names = append(names, line.Feedback)
	}
	for _, name := range names {
		if err := out.replace(draft, name); err != nil {
			return err
		}
		delete(stale, name)
	}
	for name := range stale {
		if err := os.Remove(out.path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	for _, dir := range []string{studentsDir, baseDir} {
		if !draft.has(dir) {
			continue
		}
		if err := cmp.Or(os.RemoveAll(out.path(dir)), out.replace(draft, dir)); err != nil {
			return err
		}
	}
	if _, err := os.Lstat(out.path(decisionsFile)); errors.Is(err, fs.ErrNotExist) {
		if err := os.WriteFile(out.path(decisionsFile), []byte(lms.DecisionsHeader+"\n"), 0o640); err != nil {
			return err
		}
	}
	return out.replace(draft, path.Join(stateDir, outcomesFile))
}

// write makes a file. Errors in writing to w are its business, not fill's.
func (f folder) write(name string, fill func(w io.Writer) error) error {
	file, err := os.OpenFile(f.path(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o640)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(file)
	return cmp.Or(fill(w), w.Flush(), file.Close())
}

// writeStudents takes the students one at a time to results.json, their
// feedback and the summary.
func (b Batch) writeStudents(w io.Writer, out, draft folder, s *Summary) error {
	fmt.Fprintf(w, `{"version": %d, "seed": %d, "max": %s, "students": [`, resultsVersion, b.Seed, number(b.Max))
	separator, taken := "\n", map[string]bool{}
	unsent := out.has(changedZip) // the instructor deletes it once it is sent
	for _, m := range b.members {
		r, err := b.recordOf(out, m)
		if err != nil {
			return err
		}
		o := b.settle(&r, m)
		r.Feedback = feedbackPath(r.Row, taken)
		text := feedback(r)
		data, err := json.Marshal(r.Row)
		if err := cmp.Or(err, os.WriteFile(draft.path(r.Feedback), []byte(lms.Marked(text)), 0o640)); err != nil {
			return err
		}
		fmt.Fprintf(w, "%s%s", separator, data)
		separator = ",\n"

		o.Who, o.Grade, o.Feedback, o.Written = r.Who(), r.standing(), r.Feedback, draft.fingerprint(r.Feedback)
		o.Sources = fmt.Sprint(b.Lessons, r.Group, r.Feedback, r.Key, o.Work)
		if s.reaches(r, m.Student) {
			o.Changed, o.Replied = b.before != nil && o.Written != o.Replied || o.Changed && unsent, o.Written
			s.reply(r, m.ReplyTo, o.Changed)
		}
		s.outcomes[m.ID] = o
		if r.uploaded {
			s.entries[m.ID] = lms.Entry{Grade: lms.Grade{Score: *r.Score, Max: r.Max}, Comment: text}
		}
		s.add(r.Row)
	}
	fmt.Fprintln(w, "\n]}")
	return nil
}

// writeGrades puts what only some classes need after the lessons, where it moves no other column.
func (s *Summary) writeGrades(w io.Writer) error {
	rows := [][]string{append([]string{"student", "name", "status", "late", "score", "max"}, course.IDs(s.Lessons)...)}
	if s.Adjusted {
		rows[0] = append(rows[0], "earned", "days_late", "penalty", "section")
	}
	for _, line := range s.Lines {
		rows = append(rows, slices.Concat(
			[]string{lms.Text(line.Student), lms.Text(line.Name), string(line.Status), strconv.FormatBool(line.Late), line.Points(), number(line.Max)},
			line.Scores,
			[]string{points(line.Earned), strconv.Itoa(line.DaysLate), number(line.Penalty), lms.Text(line.Section)},
		)[:len(rows[0])])
	}
	return lms.WriteCSV(w, rows)
}
