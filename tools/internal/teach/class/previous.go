package class

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"eightqueens/tools/words"
)

// dropped names what the last run had and this one lacks, or returns "".
func (r *run) dropped() string {
	isSet := func(l string) bool { return slices.Contains(r.after.Lessons, l) }
	now := r.after.byID()
	students, partly := 0, 0
	for _, was := range r.before.Students {
		is, stays := now[was.ID]
		lost := func(l string) bool { return isSet(l) && !slices.Contains(is.Published.Tried, l) }
		switch {
		case !stays && was.Record == "" && slices.Contains(r.Download.LeftOut, was.ID):
		case !stays, was.Record != "" && is.Record == "":
			students++
		case slices.ContainsFunc(was.Published.Tried, lost):
			partly++
		}
	}
	var parts []string
	if lessons := slices.DeleteFunc(slices.Clone(r.before.Lessons), isSet); len(lessons) > 0 {
		parts = append(parts, fmt.Sprintf("%s (%s)", words.Count(len(lessons), "lesson"), strings.Join(lessons, ", ")))
	}
	if students > 0 {
		parts = append(parts, words.Count(students, "student"))
	}
	if partly > 0 {
		parts = append(parts, "some work of "+words.Count(partly, "student"))
	}
	return strings.Join(parts, " and ")
}

// preserveRun copies the run in f, as it stands and with its state s, to a folder in previousDir.
// That is an output folder in its own right. It returns the folder's path.
func (f folder) preserveRun(draft folder, s state) (string, error) {
	whole := folder(draft.path(previousDir))
	if err := os.MkdirAll(whole.path(recordsDir), dirMode); err != nil {
		return "", err
	}
	if err := os.CopyFS(whole.path(feedbackDir), os.DirFS(f.path(feedbackDir))); err != nil {
		return "", err
	}
	for _, name := range append([]string{decisionsFile}, outputs...) {
		if err := copyFile(f.path(name), whole.path(name)); err != nil {
			return "", err
		}
	}
	for _, student := range s.Students {
		if err := copyFile(f.recordPath(student.Record), whole.recordPath(student.Record)); err != nil {
			return "", err
		}
	}
	if err := writeJSON(whole.path(stateFile), s); err != nil {
		return "", err
	}
	return f.moveToPrevious(string(whole), "run")
}

// preserveFiles puts in previousDir the files that draft is about to change or drop, if they
// hold marks or are not as kata wrote them. It returns how many are edited feedback.
func (r *run) preserveFiles(draft folder) (edited int, err error) {
	written := map[string]string{}
	for _, s := range r.before.Students {
		written[s.Published.Feedback] = s.Published.Written
	}
	for _, name := range append([]string{gradesFile, uploadFile}, r.feedbackFiles()...) {
		is := r.out.fingerprint(name)
		if is == "" || is == written[name] || is == draft.fingerprint(name) {
			continue
		}
		if err := copyFile(r.out.path(name), draft.path(previousDir)); err != nil {
			return 0, err
		}
		if _, err := r.out.moveToPrevious(draft.path(previousDir), path.Base(name)); err != nil {
			return 0, err
		}
		if path.Dir(name) == feedbackDir {
			edited++
		}
	}
	for _, name := range r.before.unclaimed {
		if !r.out.has(name) {
			continue
		}
		if _, err := r.out.moveToPrevious(r.out.path(name), path.Base(name)); err != nil {
			return 0, err
		}
	}
	return edited, nil
}

// copyFile copies a file, if there is one.
func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return os.WriteFile(to, data, fileMode)
}

// moveToPrevious moves a finished copy into previousDir, under the next free number, and
// returns its path. So a full disk or a kill never leaves part of a copy there.
func (f folder) moveToPrevious(finished, name string) (string, error) {
	if err := os.MkdirAll(f.path(previousDir), dirMode); err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		place := path.Join(previousDir, fmt.Sprintf("%03d-%s", n, name))
		if !f.has(place) {
			return f.path(place), os.Rename(finished, f.path(place))
		}
	}
}
