package class

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strconv"

	"eightqueens/tools/course"
	"eightqueens/tools/lms"
)

// resultsVersion is that of results.json. Fields may be added under it.
const resultsVersion = 1

// An outcome is what the last finished run said about a student.
type outcome struct {
	Who      string `json:"who"`
	Grade    string `json:"grade"`
	Feedback string `json:"feedback"`
	Written  string `json:"written"` // the fingerprint of Feedback before any edit
}

// publish writes every output to a draft folder, and only then moves them into
// place. It fills in s on the way.
func (b Batch) publish(out folder, s *Summary) error {
	before, _ := load[map[string]outcome](out.path(stateDir, outcomesFile)) // none before the first run
	draft := folder(out.path(stateDir, draftDir))
	if err := b.prepare(out, draft, before, s); err != nil {
		return out.unwritten(err)
	}
	err := s.install(out, draft, before)
	if err != nil && s.Kept != "" {
		return fmt.Errorf("%w; the earlier run is whole in %s", err, s.Kept)
	}
	return err
}

// prepare does all that needs room on the disk. It writes the draft, and preserves
// what that is about to replace.
func (b Batch) prepare(out, draft folder, before map[string]outcome, s *Summary) (err error) {
	ranBefore := before != nil || out.fingerprint(resultsFile) != ""
	for _, dir := range []string{out.path(feedbackDir), draft.path(feedbackDir), draft.path(stateDir)} {
		if err := os.MkdirAll(dir, 0o750); err != nil {
			return err
		}
	}
	if err := draft.write(resultsFile, func(w io.Writer) error { return b.writeStudents(w, out, draft, s) }); err != nil {
		return err
	}
	err = cmp.Or(store(draft.path(stateDir, outcomesFile), s.compare(before, draft)), draft.write(gradesFile, s.writeGrades))
	if err == nil && b.Roster != nil {
		err = draft.write(uploadFile, func(w io.Writer) error { return b.Roster.WriteUpload(w, s.uploads()) })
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
	return cmp.Or(draft.write(reportFile, s.writePage), out.preserve(draft, gradesFile), out.preserve(draft, uploadFile), s.keepEdits(out, draft, before))
}

// install moves the draft into place.
func (s *Summary) install(out, draft folder, before map[string]outcome) error {
	names := []string{resultsFile, gradesFile, reportFile}
	if s.Roster != nil {
		names = append(names, uploadFile)
	}

	// What this run does not write again must not pass for its output.
	stale := map[string]bool{uploadFile: true}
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
	for _, student := range b.Class.Students {
		r, err := out.recall(student.ID)
		if err != nil {
			return err
		}
		if r.Run != b.run {
			return out.busy() // an older kata takes no lock
		}
		r.Feedback = feedbackPath(r.Row, taken)
		if err := os.WriteFile(draft.path(r.Feedback), []byte(feedback(r.Row)), 0o640); err != nil {
			return err
		}
		data, err := json.Marshal(r.Row)
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%s%s", separator, data)
		separator = ",\n"
		s.add(r.Row)
	}
	fmt.Fprintln(w, "\n]}")
	return nil
}

func (s *Summary) writeGrades(w io.Writer) error {
	rows := [][]string{append([]string{"student", "name", "status", "late", "score", "max"}, course.IDs(s.Lessons)...)}
	for _, line := range s.Lines {
		cells := []string{lms.Text(line.Student), lms.Text(line.Name), string(line.Status), strconv.FormatBool(line.Late), line.Points(), number(line.Max)}
		rows = append(rows, append(cells, line.Scores...))
	}
	return lms.WriteCSV(w, rows)
}

func (s *Summary) uploads() map[string]lms.Grade {
	grades := map[string]lms.Grade{}
	for _, line := range s.Lines {
		if line.Status == Graded {
			grades[line.Student] = lms.Grade{Score: *line.Score, Max: line.Max}
		}
	}
	return grades
}
