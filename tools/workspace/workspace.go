// Package workspace is the folder that a learner works in: a clone of the kit,
// or any other folder that holds lessons/.
package workspace

import (
	"errors"
	"os"
	"path/filepath"

	"eightqueens/tools/course"
	"eightqueens/tools/submission"
)

// ErrNone reports that no workspace was found.
var ErrNone = errors.New("there are no lessons in this folder or above it; go to the folder that holds lessons/")

// A Workspace is the path of a folder that holds lessons/.
type Workspace string

// Find returns the workspace that the current folder is in.
func Find() (Workspace, error) {
	dir, err := os.Getwd()
	for ; err == nil; dir = filepath.Dir(dir) {
		for _, l := range course.All() {
			if _, err := os.Stat(filepath.Join(dir, l.Dir())); err == nil {
				return Workspace(dir), nil
			}
		}
		if dir == filepath.Dir(dir) {
			return "", ErrNone
		}
	}
	return "", err
}

// Read returns the learner's work as it stands.
func (w Workspace) Read() (submission.Submission, error) {
	return submission.Read(course.IDs(course.All()), string(w))
}
