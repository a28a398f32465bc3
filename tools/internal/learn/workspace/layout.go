package workspace

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
)

// frame holds the files at the top of a workspace.
//
//go:embed frame/*
var frame embed.FS

// A file is one that the kit ships.
type file struct {
	path  string
	data  []byte
	renew bool // a copy that differs gives way to this one
}

// Changes says what was done to a workspace. Its paths are relative to that.
type Changes struct {
	Added    []string // files that were not there
	Replaced []string // files that were replaced or removed
	Backup   string   // the folder that holds the replaced files as they were
}

// LayOut makes dir a workspace for the exercises, or brings the one there up to date.
// It adds what is missing or empty, and renews the pages, visible tests and Makefile after
// backing them up. It adds a task to the editor's. It never changes a solution, go.mod, or any
// other file of the learner's own. In a handout, what is there is the instructor's, and so is not renewed.
func LayOut(dir string, exercises []*course.Exercise) (Changes, error) {
	w := Workspace(dir)
	if w.IsClone() {
		return Changes{}, fmt.Errorf("%s is a clone of the kit, which git pull updates; name another folder", dir)
	}
	if !w.holdsLessons() {
		if err := Vacant(dir); err != nil {
			return Changes{}, err
		}
	}
	renew := !w.IsHandout()
	var files []file
	for _, e := range exercises {
		files = append(files, w.pages(e, renew)...)
		files = append(files, w.missingStub(e)...)
	}
	for _, name := range []string{"README.md", "Makefile", ".gitignore"} {
		data, _ := frame.ReadFile("frame/" + name + ".txt")
		files = append(files, file{name, data, renew && name != ".gitignore"})
	}
	files = append(files, file{path: "go.mod", data: course.GoMod}, file{path: "go.sum", data: course.GoSum}, w.tasks())
	return w.apply(files, nil)
}

// Refill gives each exercise that has no file to fill in its stub, and changes nothing else.
func (w Workspace) Refill(exercises []*course.Exercise) (Changes, error) {
	var files []file
	for _, e := range exercises {
		files = append(files, w.missingStub(e)...)
	}
	return w.apply(files, nil)
}

func (w Workspace) missingStub(e *course.Exercise) []file {
	if slices.ContainsFunc(w.Files(e), w.hasText) {
		return nil
	}
	return []file{{path: e.Dir() + "/" + e.File(), data: e.Stub()}}
}

// Vacant returns an error unless dir is absent, or holds only hidden files such
// as .git.
func Vacant(dir string) error {
	entries, err := os.ReadDir(dir)
	switch {
	case dir == "":
		return errors.New("the folder's name is empty; name a new or empty folder")
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%w; name a new or empty folder", err)
	case slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }):
		return fmt.Errorf("%s already holds other files; name a new or empty folder", dir)
	}
	return nil
}

// Restart backs up the lesson's solution and puts the stub in its place. It
// restores any missing page or visible test, and leaves the other tests alone.
func (w Workspace) Restart(e *course.Exercise) (Changes, error) {
	stub := file{e.Dir() + "/" + e.File(), e.Stub(), true}
	others := slices.DeleteFunc(w.Files(e), func(path string) bool { return path == stub.path })
	changes, err := w.apply(append(w.pages(e, false), stub), others)
	if err == nil {
		err = w.forgetHints(e)
	}
	return changes, err
}

// Files returns the paths of the Go files in the lesson's folder, but for tests and given code.
func (w Workspace) Files(e *course.Exercise) (paths []string) {
	entries, _ := os.ReadDir(w.Path(e.Dir())) // no folder, no files
	for _, entry := range entries {
		name := entry.Name()
		if name == course.GivenFile && e.GivenFiles() != nil {
			continue
		}
		if !entry.IsDir() && path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go") && !strings.HasPrefix(name, ".") {
			paths = append(paths, e.Dir()+"/"+name)
		}
	}
	return paths
}

// pages returns a lesson's files, but for the stub.
func (w Workspace) pages(e *course.Exercise, renew bool) []file {
	files := slices.DeleteFunc([]file{
		{e.Dir() + "/README.md", e.Page("README.md"), renew},
		{e.Dir() + "/hints.md", w.Shown(e).Page("hints.md"), renew},
		{e.Dir() + "/" + e.TestFile(), e.Tests(), renew},
	}, func(f file) bool { return f.data == nil })
	for _, given := range e.GivenFiles() {
		files = append(files, file{e.Dir() + "/" + given.Name, given.Data, true})
	}
	return files
}

// apply writes files and removes the paths in unwanted. It changes nothing until
// all that it replaces or removes is backed up.
func (w Workspace) apply(files []file, unwanted []string) (c Changes, err error) {
	var due []file
	for _, f := range files {
		switch now, err := os.ReadFile(w.Path(f.path)); {
		case errors.Is(err, fs.ErrNotExist), err == nil && len(now) == 0:
			c.Added = append(c.Added, f.path)
			due = append(due, f)
		case err != nil:
			return Changes{}, err
		case f.renew && !bytes.Equal(bytes.ReplaceAll(now, []byte("\r\n"), []byte("\n")), f.data):
			c.Replaced = append(c.Replaced, f.path)
			due = append(due, f)
		}
	}
	c.Replaced = append(c.Replaced, unwanted...)
	if len(c.Replaced) > 0 {
		if c.Backup, err = w.backUp(c.Replaced); err != nil {
			return Changes{}, fmt.Errorf("could not make a backup, so nothing was changed: %w", err)
		}
	}
	for _, f := range due {
		if err := w.write(f.path, f.data); err != nil {
			return c, err
		}
	}
	for _, path := range unwanted {
		err = errors.Join(err, os.Remove(w.Path(path)))
	}
	return c, err
}
