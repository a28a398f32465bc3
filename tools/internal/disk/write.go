package disk

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFile is like [os.WriteFile], but a full disk or a killed process leaves the file as it was.
func WriteFile(path string, data []byte, perm fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if old, err := os.Stat(path); err == nil {
		perm = old.Mode().Perm()
	}
	// With a dot in front, no part of kata takes what a killed process leaves for work.
	temp := filepath.Join(filepath.Dir(path), ".kata-"+rand.Text())
	err := os.WriteFile(temp, data, perm)
	if err == nil {
		err = os.Rename(temp, path)
	}
	if err == nil {
		return nil
	}
	_ = os.Remove(temp) // it may never have been made
	return &fs.PathError{Op: "write", Path: path, Err: cmp.Or(errors.Unwrap(err), err)}
}
