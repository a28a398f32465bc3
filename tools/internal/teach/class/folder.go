package class

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// What the output folder holds.
const (
	gradesFile    = "grades.csv"
	uploadFile    = "upload.csv"
	commentsFile  = "upload-comments.csv" // for Moodle, where uploadFile cannot have the comments
	resultsFile   = "results.json"
	reportFile    = "report.html"
	feedbackDir   = "feedback"
	feedbackZip   = "feedback.zip"
	changedZip    = "feedback-changed.zip" // for Canvas, where each upload adds a comment
	decisionsFile = "decisions.csv"        // the instructor's own
	studentsDir   = "similarity/students"
	baseDir       = "similarity/base"
	previousDir   = "previous" // what a run has replaced, and could not write again

	stateDir   = ".kata-class"
	stateFile  = stateDir + "/class.json"
	recordsDir = stateDir + "/students"
	lockFile   = stateDir + "/lock"
	draftDir   = stateDir + "/draft"
)

// outputs are what a run writes or removes, in the order that it does so.
var outputs = []string{resultsFile, gradesFile, reportFile, uploadFile, commentsFile, feedbackZip, changedZip}

// Marks are not for everyone on the machine.
const (
	fileMode = 0o640
	dirMode  = 0o750
)

// A folder is the path of the output folder, or of a draft or a copy of it.
type folder string

// open makes the folder, unless that would replace files that kata did not write. It keeps
// every other run out, until release is called or the process ends in any way.
func (f folder) open() (release func(), err error) {
	if name := f.foreignFile(); name != "" {
		return nil, fmt.Errorf("%s was not written by kata class, and would be replaced; name another folder with --out", f.path(name))
	}
	if err := os.MkdirAll(f.path(recordsDir), dirMode); err != nil {
		return nil, fmt.Errorf("%w; name another folder with --out", err)
	}
	lock := flock.New(f.path(lockFile), flock.SetPermissions(fileMode))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock %s (%w); name another folder with --out", f, err)
	case !locked:
		return nil, fmt.Errorf("another kata class is writing to %s; let it finish, or name another folder with --out", f)
	}
	os.RemoveAll(f.path(draftDir)) // a dead run's
	return func() {
		os.RemoveAll(f.path(draftDir))
		_ = lock.Unlock() // the system does it too, when kata ends
	}, nil
}

// foreignFile returns a file that is in an output's way, in a folder that is not a class's.
func (f folder) foreignFile() string {
	if f.has(stateDir) {
		return ""
	}
	if _, isClass := f.readResults(); isClass {
		return ""
	}
	for _, name := range append([]string{feedbackDir, studentsDir, baseDir, previousDir}, outputs...) {
		if f.has(name) {
			return name
		}
	}
	return ""
}

// sweep removes all from stateDir that s has no use for. What it cannot remove does no harm.
func (f folder) sweep(s state) {
	used := map[string]bool{f.path(stateFile): true, f.path(lockFile): true}
	for _, student := range s.Students {
		used[f.recordPath(student.Record)] = true
	}
	for _, dir := range []string{stateDir, recordsDir} {
		entries, _ := os.ReadDir(f.path(dir))
		for _, entry := range entries {
			if path := f.path(dir, entry.Name()); !used[path] && !entry.IsDir() {
				os.RemoveAll(path)
			}
		}
	}
}

func (f folder) path(names ...string) string {
	return filepath.Join(append([]string{string(f)}, names...)...)
}

func (f folder) has(name string) bool {
	_, err := os.Lstat(f.path(name))
	return err == nil
}

// fingerprint identifies the content of a file, and is empty if it cannot be read.
func (f folder) fingerprint(name string) string {
	data, err := os.ReadFile(f.path(name))
	if err != nil {
		return ""
	}
	return digest(string(data))
}

func digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// write makes a file. Errors in writing to w are its business, not fill's.
func (f folder) write(name string, fill func(w io.Writer) error) error {
	file, err := os.OpenFile(f.path(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, fileMode)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(file)
	return cmp.Or(fill(w), w.Flush(), file.Close())
}

// replace moves a finished file from draft into f, or removes f's if draft has none.
// A reader sees the old file or the new one, and never a part of either.
func (f folder) replace(draft folder, name string) error {
	var err error
	if draft.has(name) {
		err = os.Rename(draft.path(name), f.path(name))
	} else if err = os.Remove(f.path(name)); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot replace %s (%w); close any program that has it open, and run again", f.path(name), errors.Unwrap(err))
	}
	return nil
}

// unwritten words an error, if there is one, that came before any output was replaced.
func (f folder) unwritten(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w; the outputs in %s are as they were, so see that it has room and can be written, and run again", err, f)
}
