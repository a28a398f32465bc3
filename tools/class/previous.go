package class

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// preserve copies a file that draft is about to change or drop to previousDir.
// The instructor may have edited it.
func (f folder) preserve(draft folder, name string) error {
	old, err := os.ReadFile(f.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if next, _ := os.ReadFile(draft.path(name)); err != nil || bytes.Equal(old, next) {
		return err
	}
	if err := os.WriteFile(draft.path(previousDir), old, 0o640); err != nil {
		return err
	}
	_, err = f.shelve(draft.path(previousDir), filepath.Base(name))
	return err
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

// preserveRun copies all the outputs in f, as they stand, to a folder in previousDir.
// That is an output folder in its own right. It returns the folder's path.
func (f folder) preserveRun(draft folder) (string, error) {
	whole := folder(draft.path(previousDir))
	if err := os.MkdirAll(whole.path(stateDir), 0o750); err != nil {
		return "", err
	}
	if err := os.CopyFS(whole.path(feedbackDir), os.DirFS(f.path(feedbackDir))); err != nil {
		return "", err
	}
	for _, name := range []string{gradesFile, uploadFile, resultsFile, reportFile, decisionsFile, feedbackZip, path.Join(stateDir, outcomesFile)} {
		data, err := os.ReadFile(f.path(name))
		if err == nil {
			err = os.WriteFile(whole.path(name), data, 0o640)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return f.shelve(string(whole), "run")
}

// clearWay moves to previousDir what has the name of an output that an older kata did
// not write. It is the instructor's.
func (f folder) clearWay(before map[string]outcome) error {
	for _, o := range before {
		if o.Student.ID != "" {
			return nil
		}
	}
	for _, name := range []string{feedbackZip, changedZip, studentsDir, baseDir} {
		if f.has(name) && before != nil {
			if _, err := f.shelve(f.path(name), path.Base(name)); err != nil {
				return err
			}
		}
	}
	return nil
}

// shelve moves a finished copy into previousDir, under the next free number, and
// returns its path. So a full disk or a kill never leaves part of a copy there.
func (f folder) shelve(finished, name string) (string, error) {
	if err := os.MkdirAll(f.path(previousDir), 0o750); err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		place := f.path(previousDir, fmt.Sprintf("%03d-%s", n, name))
		if _, err := os.Lstat(place); errors.Is(err, fs.ErrNotExist) {
			return place, os.Rename(finished, place)
		} else if err != nil {
			return "", err
		}
	}
}
