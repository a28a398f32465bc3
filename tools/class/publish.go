package class

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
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

// lastRun returns the outcomes that out holds, by student: none before the first
// run. It refuses those of another class.
func (b Batch) lastRun(out folder) (map[string]outcome, error) {
	before, _ := load[map[string]outcome](out.path(stateDir, outcomesFile))
	known := func(s lms.Student) bool { _, ok := before[s.ID]; return ok }
	if len(before) > 0 && !slices.ContainsFunc(b.Class.Students, known) {
		return nil, fmt.Errorf("%s holds the grades of another class, with no student of this one; name another folder with --out", out)
	}
	return before, nil
}

// publish writes every output to a draft folder, and only then moves them into
// place. It fills in s on the way.
func (b Batch) publish(out folder, before map[string]outcome, s *Summary) error {
	draft := folder(out.path(stateDir, "draft"))
	os.RemoveAll(string(draft)) // what a killed run left
	defer os.RemoveAll(string(draft))
	for _, dir := range []folder{draft, out} {
		if err := os.MkdirAll(dir.path(feedbackDir), 0o750); err != nil {
			return err
		}
	}
	if err := draft.write(resultsFile, func(w io.Writer) error { return b.writeStudents(w, out, draft, s) }); err != nil {
		return err
	}
	now := s.compare(before, draft)

	names := []string{resultsFile, gradesFile, reportFile}
	err := errors.Join(draft.write(gradesFile, s.writeGrades), draft.write(reportFile, s.writePage))
	if b.Roster != nil {
		names = append(names, uploadFile)
		err = errors.Join(err, draft.write(uploadFile, func(w io.Writer) error { return b.Roster.WriteUpload(w, s.uploads()) }))
	}
	if err := errors.Join(err, out.preserve(draft, gradesFile), out.preserve(draft, uploadFile), s.keepEdits(out, draft, before)); err != nil {
		return err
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
	return store(out.path(stateDir, outcomesFile), now)
}

// keepEdits preserves the feedback that is not as kata wrote it, and that draft is
// about to replace or drop.
func (s *Summary) keepEdits(out, draft folder, before map[string]outcome) error {
	written := map[string]string{}
	for _, line := range s.Lines {
		written[line.Feedback] = ""
	}
	for _, o := range before {
		written[path.Join(feedbackDir, path.Base(o.Feedback))] = o.Written
	}
	for name, was := range written {
		if is := out.fingerprint(name); is != "" && is != was && is != draft.fingerprint(name) {
			if err := out.preserve(draft, name); err != nil {
				return err
			}
			s.Edited++
		}
	}
	return nil
}

// write makes a file. Errors in writing to w are its business, not fill's.
func (f folder) write(name string, fill func(w io.Writer) error) error {
	file, err := os.OpenFile(f.path(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o640)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(file)
	return errors.Join(fill(w), w.Flush(), file.Close())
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
			return fmt.Errorf("another kata class is writing to %s; let it finish, and run again", out)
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
	return csv.NewWriter(w).WriteAll(rows)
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
