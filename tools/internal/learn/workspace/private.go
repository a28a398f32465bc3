package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"
)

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
