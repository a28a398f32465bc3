package class

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// What the output folder holds.
const (
	gradesFile    = "grades.csv"
	uploadFile    = "upload.csv"
	resultsFile   = "results.json"
	reportFile    = "report.html"
	feedbackDir   = "feedback"
	feedbackZip   = "feedback.zip"
	changedZip    = "feedback-changed.zip" // for Canvas, where each upload adds a comment
	decisionsFile = "decisions.csv"        // the instructor's own
	studentsDir   = "similarity/students"
	baseDir       = "similarity/base"
	previousDir   = "previous"       // what a run has replaced, and could not write again
	stateDir      = ".kata-class"    // what the next run needs to know
	outcomesFile  = "published.json" // in stateDir
	lockFile      = "lock"           // in stateDir
	draftDir      = "draft"          // in stateDir
	unfinished    = ".new"           // ends the name of a file in stateDir that is being written
	stateVersion  = 1
)

// A folder is the path of the output folder.
type folder string

// openFolder makes the folder, unless that would replace files that kata did not write.
func openFolder(path string) (folder, error) {
	f := folder(path)
	if _, err := os.Stat(f.path(stateDir)); err != nil {
		for _, name := range []string{gradesFile, uploadFile, resultsFile, reportFile, feedbackDir, feedbackZip, changedZip, studentsDir, baseDir, previousDir} {
			if f.has(name) {
				return "", fmt.Errorf("%s was not written by kata class, and would be replaced; name another folder with --out", f.path(name))
			}
		}
	}
	if err := os.MkdirAll(f.path(stateDir, "students"), 0o750); err != nil {
		return "", fmt.Errorf("%w; name another folder with --out", err)
	}
	return f, nil
}

func (f folder) path(names ...string) string {
	return filepath.Join(append([]string{string(f)}, names...)...)
}

func (f folder) has(name string) bool {
	_, err := os.Lstat(f.path(name))
	return err == nil
}

func (f folder) recordPath(student string) string {
	return f.path(stateDir, "students", fmt.Sprintf("%x.json", sha256.Sum256([]byte(student))))
}

func (f folder) recall(student string) (record, error) { return load[record](f.recordPath(student)) }

func (f folder) remember(r record) error { return f.unwritten(store(f.recordPath(r.Student), r)) }

// unwritten words an error, if there is one, that came before any output was replaced.
func (f folder) unwritten(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w; the outputs in %s are as they were, so see that it has room and can be written, and run again", err, f)
}

// A versioned value is the form of every file in stateDir.
type versioned[T any] struct {
	Version int `json:"version"`
	Value   T   `json:"value"`
}

func load[T any](path string) (value T, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return value, err
	}
	var file versioned[T]
	if err := json.Unmarshal(data, &file); err != nil || file.Version != stateVersion {
		return value, fmt.Errorf("%s is damaged, or from another kata; run again", path)
	}
	return file.Value, nil
}

// store writes value whole or not at all.
func store[T any](path string, value T) error {
	data, err := json.Marshal(versioned[T]{stateVersion, value})
	if err != nil {
		return err
	}
	if err := os.WriteFile(path+unfinished, data, 0o640); err != nil {
		return err
	}
	return os.Rename(path+unfinished, path)
}

// replace moves a finished file from draft into f. A reader sees the old file
// or the new one, and never a part of either.
func (f folder) replace(draft folder, name string) error {
	if err := os.Rename(draft.path(name), f.path(name)); err != nil {
		return fmt.Errorf("cannot replace %s (%w); close any program that has it open, and run again", f.path(name), errors.Unwrap(err))
	}
	return nil
}

// fingerprint identifies the content of a file, and is empty if it cannot be read.
func (f folder) fingerprint(name string) string {
	data, err := os.ReadFile(f.path(name))
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(data))
}
