// Package target gets one call of any code ready to be made: of a lesson, a problem, a
// file or a package. The replay, the profile and kata run all start here.
//
// [Open] reads the code as it is. [Prepare] keeps what the call can reach, adds a file that
// makes the call, and works out the types. [Program.Build] builds that, screened and
// confined like any work, with the patches of whoever watches the call.
package target

import (
	"bytes"
	"errors"
	"fmt"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
	kit "eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// A Target is the code of one package, as it was written.
type Target struct {
	Exercise *course.Exercise // whose package it is, and whose imports it may use
	Files    []source.File
	Module
}

// A Module is what lies around a target. The name of each file is its path from Dir.
type Module struct {
	Dir      string    // the root of the module, or else the target's folder
	Entry    string    // the file that was named, if one was. The others only fill its gaps
	Packages []Package // those that the target imports, each after its own imports
}

// A Package is one of the target's module.
type Package struct {
	Path, Name string
	Files      []source.File
}

// unnamed is the package of code that has none, or that is a program, which Go cannot import.
const unnamed = "traced"

// OfFile returns the target of one file that stands alone.
func OfFile(name string, data []byte) Target {
	file := source.File{Name: name, Data: source.Text(data)}
	return Target{Exercise: exerciseOf(file), Files: []source.File{file}, Module: Module{Entry: name}}
}

// Open reads a Go file or a package's folder, and the packages of its module that it imports.
func Open(path string) (Target, error) {
	whole, err := filepath.Abs(path)
	if err != nil {
		return Target{}, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return Target{}, fmt.Errorf("%w; name a Go file, a package's folder, or a lesson from kata list", err)
	}
	var r reader
	if info.IsDir() {
		r.findModule(whole)
		err = r.readPackage(whole)
	} else {
		r.findModule(filepath.Dir(whole))
		err = r.readEntry(whole)
	}
	if err != nil {
		return Target{}, fmt.Errorf("cannot read %s: %w", path, err)
	}
	r.Exercise = exerciseOf(r.Files[0])
	return r.Target, r.follow(r.Files)
}

// Locate returns text with dir, which is where Dir lies, before each position in the target.
func (t Target) Locate(text, dir string) string {
	files := slices.Clone(t.Files)
	for _, p := range t.Packages {
		files = append(files, p.Files...)
	}
	var names []string
	for _, f := range files {
		names = append(names, f.Name)
	}
	return source.Locate(text, dir, names)
}

// Mentions reports whether the source holds a word, in any case.
func (t Target) Mentions(word string) bool {
	return slices.ContainsFunc(t.Files, func(f source.File) bool {
		return (t.Entry == "" || f.Name == t.Entry) && bytes.Contains(bytes.ToLower(f.Data), []byte(word))
	})
}

// A reader fills in a target from the disk.
type reader struct {
	Target
	module   string // its path, or "" if there is none
	followed []string
}

var moduleLine = lazy.Regexp(`(?m)^\s*module\s+"?([^\s"]+)`)

func (r *reader) findModule(folder string) {
	r.Dir = folder
	for dir := folder; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		data, _ := os.ReadFile(filepath.Join(dir, "go.mod")) // most folders have none
		if line := moduleLine().FindSubmatch(source.Text(data)); line != nil {
			r.Dir = dir
			r.module = string(line[1])
			return
		}
	}
}

// readEntry reads a file, and the others of its package.
func (r *reader) readEntry(path string) error {
	entry, err := r.readFile(path)
	if err != nil {
		return err
	}
	r.Entry = entry.Name
	r.Files = []source.File{entry}
	if packageOf(entry) == "" {
		return nil
	}
	others, _ := r.readFolder(filepath.Dir(path)) // the file may need none of them
	for _, other := range others {
		if other.Name != entry.Name && packageOf(other) == packageOf(entry) {
			r.Files = append(r.Files, other)
		}
	}
	return nil
}

func (r *reader) readPackage(dir string) (err error) {
	r.Files, err = r.readFolder(dir)
	if err != nil {
		return err
	}
	if r.Files == nil {
		return errors.New("it holds no Go file; name the folder of one package")
	}
	for _, f := range r.Files[1:] {
		if packageOf(f) != packageOf(r.Files[0]) {
			return fmt.Errorf("%s and %s are not of one package; name the file that you mean", r.Files[0].Name, f.Name)
		}
	}
	return nil
}

// readFolder returns the files that go build would take.
func (r *reader) readFolder(dir string) (files []source.File, err error) {
	entries, err := os.ReadDir(dir)
	platform := build.Default
	platform.CgoEnabled = false
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			continue
		}
		if taken, err := platform.MatchFile(dir, name); err == nil && !taken {
			continue
		}
		file, fault := r.readFile(filepath.Join(dir, name))
		files = append(files, file)
		err = errors.Join(err, fault)
	}
	return files, err
}

func (r *reader) readFile(path string) (source.File, error) {
	data, err := os.ReadFile(path)
	name, _ := filepath.Rel(r.Dir, path) // it lies within
	return source.File{Name: filepath.ToSlash(name), Data: source.Text(data)}, err
}

// follow adds the packages of the module that some files import. A lesson is not
// followed, since the reference stands in for it.
func (r *reader) follow(files []source.File) error {
	for _, path := range importsOf(files) {
		folder, within := strings.CutPrefix(path+"/", r.module+"/")
		if !within || r.module == "" || kit.MayImport(r.Exercise, path) || slices.Contains(r.followed, path) {
			continue
		}
		r.followed = append(r.followed, path)
		imported, err := r.readFolder(filepath.Join(r.Dir, folder))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if imported == nil { // it is refused if the call needs it
			continue
		}
		if err := r.follow(imported); err != nil {
			return err
		}
		r.Packages = append(r.Packages, Package{path, exerciseOf(imported[0]).Package(), imported})
	}
	return nil
}

func importsOf(files []source.File) (paths []string) {
	for _, f := range files {
		syntax, _ := parser.ParseFile(token.NewFileSet(), "", f.Data, parser.ImportsOnly) // the compiler words a fault
		for _, imported := range source.Imports(syntax) {
			if fs.ValidPath(imported.Path) {
				paths = append(paths, imported.Path)
			}
		}
	}
	return paths
}

// packageOf returns the name in a file's package clause, or "".
func packageOf(f source.File) string {
	syntax, _ := parser.ParseFile(token.NewFileSet(), "", f.Data, parser.PackageClauseOnly)
	return syntax.Name.Name
}

func exerciseOf(f source.File) *course.Exercise {
	name := packageOf(f)
	if name == "" || name == "main" {
		name = unnamed
	}
	return course.Bare(name)
}
