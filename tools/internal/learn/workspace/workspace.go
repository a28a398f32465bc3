// Package workspace is the folder that a learner works in: a clone of the kit,
// or any other folder that holds lessons/.
package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/disk"
	"eightqueens/tools/internal/submission"
)

// ErrNone reports that no workspace was found.
var ErrNone = errors.New("there are no lessons in this folder or above it; go to the folder that holds lessons/, or run kata init DIR")

// A Workspace is the path of a folder that holds lessons/.
type Workspace string

// Find returns the workspace that the current folder is in.
func Find() (Workspace, error) {
	dir, err := os.Getwd()
	for ; err == nil; dir = filepath.Dir(dir) {
		isBackup := strings.HasSuffix(filepath.ToSlash(filepath.Dir(dir)), backups)
		if w := Workspace(dir); w.holdsLessons() && !isBackup {
			return w, nil
		}
		if dir == filepath.Dir(dir) {
			return "", ErrNone
		}
	}
	return "", err
}

// Work returns the learner's work on the exercises of c, as it stands. A stub counts
// like any other file, as it does for go test.
func (w Workspace) Work(c course.Catalogue) (submission.Submission, error) {
	r := submission.NewReader(c)
	r.IsStub, r.Tests = nil, true
	return r.Read(string(w))
}

// Path returns the place of a file, given its slash-separated path in w.
func (w Workspace) Path(path string) string {
	return filepath.Join(string(w), filepath.FromSlash(path))
}

// IsClone reports whether w is the kit itself, with the source of kata.
func (w Workspace) IsClone() bool { return w.has("tools/kata") }

// holdsLessons is true of a handout too, which may set nothing that kata carries.
func (w Workspace) holdsLessons() bool {
	return slices.ContainsFunc(course.Lessons(), w.Holds) || w.has("lessons") && w.IsHandout()
}

// Holds reports whether w has a folder for an exercise.
func (w Workspace) Holds(e *course.Exercise) bool { return w.has(e.Dir()) }

func (w Workspace) has(path string) bool {
	_, err := os.Stat(w.Path(path))
	return err == nil
}

func (w Workspace) hasText(path string) bool {
	info, err := os.Stat(w.Path(path))
	return err != nil || info.Size() > 0 // what cannot be read is left alone
}

// Replace gives a file of the learner's a new text, unless it no longer holds old. A
// failure leaves it as it was.
func (w Workspace) Replace(path string, old, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(w.Path(lockFile)), 0o755); err != nil {
		return err
	}
	lock := flock.New(w.Path(lockFile))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	if now, _ := os.ReadFile(w.Path(path)); !bytes.Equal(now, old) {
		return fmt.Errorf("%s has just been saved, so it stays as it is; try again", path)
	}
	return w.write(path, text)
}

func (w Workspace) write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(w.Path(path)), 0o755); err != nil {
		return err
	}
	return disk.WriteFile(w.Path(path), data, 0o644)
}

// What kata keeps in a workspace. Git ignores it, and no grade depends on it.
const (
	backups   = ".kata/backups"
	hintsFile = ".kata/hints.json"
	lockFile  = ".kata/lock" // held while a learner's file is compared and replaced
)

// backUp copies the files at paths to a new folder, and returns its path.
func (w Workspace) backUp(paths []string) (string, error) {
	if err := os.MkdirAll(w.Path(backups), 0o755); err != nil {
		return "", err
	}
	stamp := backups + "/" + time.Now().Format("2006-01-02-150405")
	dir, err := stamp, os.Mkdir(w.Path(stamp), 0o755)
	for n := 2; errors.Is(err, fs.ErrExist); n++ {
		dir = fmt.Sprint(stamp, "-", n)
		err = os.Mkdir(w.Path(dir), 0o755)
	}
	if err != nil {
		return "", err
	}
	for _, path := range paths {
		data, err := os.ReadFile(w.Path(path))
		if err != nil {
			return "", err
		}
		if err := w.write(dir+"/"+path, data); err != nil {
			return "", err
		}
	}
	return dir, nil
}
