package workspace

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"eightqueens/tools/course"
)

// What kata keeps in a workspace. Git ignores it, and no grade depends on it.
const (
	backups   = ".kata/backups"
	hintsFile = ".kata/hints.json"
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

// hints is the form of hintsFile.
type hints struct {
	Version int                   `json:"version"`
	Shown   map[course.Lesson]int `json:"shown"`
}

// NextHint returns how many of the lesson's hints to show: one more than last
// time, until there are no more.
func (w Workspace) NextHint(l course.Lesson) (int, error) {
	n := min(max(w.hints().Shown[l], 0)+1, len(l.Hints()))
	return n, w.setHints(l, n)
}

// hints takes a missing or damaged file to mean that no hint was shown.
func (w Workspace) hints() hints {
	var h hints
	if data, err := os.ReadFile(w.Path(hintsFile)); err != nil || json.Unmarshal(data, &h) != nil || h.Shown == nil {
		return hints{Version: 1, Shown: map[course.Lesson]int{}}
	}
	return h
}

func (w Workspace) setHints(l course.Lesson, n int) error {
	h := w.hints()
	if h.Shown[l] == n {
		return nil
	}
	h.Shown[l] = n
	data, err := json.Marshal(h)
	if err != nil {
		return err
	}
	return w.write(hintsFile, data)
}
