// Package build turns a learner's source into a driver that kata can call.
package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"

	"eightqueens/tools/course"
	"eightqueens/tools/instrument"
	"eightqueens/tools/internal/typed"
	"eightqueens/tools/submission"
)

// A Program is one lesson of a submission, ready to run unless it was refused.
type Program struct {
	Lesson    course.Lesson
	Refusal   *Refusal
	Path      string            // of the driver
	Args      []string          // for the driver
	Stateful  bool              // it has package variables or an init function
	Unwritten []string          // its functions that are still as in the stub
	Mentions  map[string]string // a "file:line" for each name such as "time.Sleep" in its source

	own, standIns map[int]instrument.Site
}

// Site returns the site with the given number, and whether it is in the
// learner's own source rather than in a lesson that it imports.
func (p *Program) Site(number int) (site instrument.Site, own bool) {
	if site, own = p.own[number]; !own {
		site = p.standIns[number]
	}
	return site, own
}

// Entry returns the number of the site that opens a function of an imported
// lesson, or 0 if there is none. Its events are the learner's calls to it.
func (p *Program) Entry(l course.Lesson, function string) int {
	for number := l.Number() * sitesPerLesson; p.standIns[number].Line != 0; number++ {
		if site := p.standIns[number]; site.Kind == instrument.Func && site.Func == function {
			return number
		}
	}
	return 0
}

// Build compiles each lesson's files, and leaves the drivers in dir. An error
// is a fault of the kit or the machine, never of the learner.
//
// Linking is the slow part, so lessons share one driver. A stateful lesson gets
// its own, because it can misbehave before it is even called.
func (tc *Toolchain) Build(ctx context.Context, dir string, work map[course.Lesson][]submission.File) (map[course.Lesson]*Program, error) {
	if err := tc.writeImports(dir, work); err != nil {
		return nil, err
	}
	programs := map[course.Lesson]*Program{}
	drivers := map[string][]course.Lesson{}
	for l, files := range work {
		p, err := tc.compile(ctx, dir, l, files)
		if err != nil {
			return nil, err
		}
		programs[l] = p
		if p.Refusal == nil {
			drivers[p.Path] = append(drivers[p.Path], l)
		}
	}
	for path, lessons := range drivers {
		if err := tc.link(ctx, dir, path, lessons); errors.Is(err, errTooCostly) && len(lessons) == 1 {
			programs[lessons[0]].Refusal = tooCostly
		} else if err != nil {
			return nil, err
		}
	}
	return programs, nil
}

// importsFile begins as no exercise's name does, like the other files of kata's beside theirs.
const importsFile = "_imports"

// writeImports writes the file that tells the compiler and linker where each
// package is.
func (tc *Toolchain) writeImports(dir string, work map[course.Lesson][]submission.File, more ...string) error {
	var b strings.Builder
	for _, line := range more {
		fmt.Fprintln(&b, line)
	}
	for path, archive := range tc.Packages {
		fmt.Fprintf(&b, "packagefile %s=%s\n", path, archive)
	}
	for l := range work {
		fmt.Fprintf(&b, "packagefile %s=%s\n", workPath(l), filepath.Join(dir, l.ID()+".a"))
	}
	return os.WriteFile(filepath.Join(dir, importsFile), []byte(b.String()), 0o600)
}

// workPath is the import path of the learner's code. The lesson's usual path
// belongs to the reference that stands in for it.
func workPath(l course.Lesson) string { return "work/" + l.Package() }

func (tc *Toolchain) compile(ctx context.Context, dir string, l course.Lesson, files []submission.File) (*Program, error) {
	e := tc.Catalogue.Exercise(l)
	src, refusal := tc.screen(l, files, 0)
	p := &Program{
		Lesson: l, Refusal: refusal, Path: filepath.Join(dir, "_shared.exe"),
		Stateful: src.stateful, Unwritten: e.Unwritten(files), Mentions: src.mentions,
		own: src.sites, standIns: tc.standIns,
	}
	if refusal != nil {
		if refusal.unparsed { // the compiler words a syntax error better than the parser
			done, _ := tc.compilePackage(ctx, filepath.Join(dir, l.ID()), workPath(l), files)
			p.Refusal = cmp.Or(explain(nil, done.output), refusal)
		}
		return p, ctx.Err()
	}
	if p.Stateful {
		p.Path = filepath.Join(dir, l.ID()+".exe")
	}
	harness, needs := exports(l, e.API())
	if tc.harness != nil {
		harness, needs = tc.harness, nil
	}
	done, err := tc.compilePackage(ctx, filepath.Join(dir, l.ID()), workPath(l), append(src.files, submission.File{Name: exportsFile, Data: harness}))
	if err == nil && tc.Later && !done.heavy {
		done.output = absent(files)
	}
	if p.Refusal = explain(needs, done.output); errors.Is(err, errTooCostly) {
		p.Refusal = tooCostly
	}
	if err != nil && p.Refusal == nil {
		return nil, err
	}
	return p, nil
}

// compilePackage writes files to the new folder dir, and compiles them to dir.a.
func (tc *Toolchain) compilePackage(ctx context.Context, dir, path string, files []submission.File) (job, error) {
	args := []string{"-o", dir + ".a", "-p", path, "-lang=go" + typed.Language, "-complete", "-pack", "-dwarf=false",
		"-trimpath", dir, "-importcfg", filepath.Join("..", importsFile)}
	if !tc.inline {
		args = append(args, "-l")
	}
	if tc.woven {
		args = append(args, "-N")
	}
	if tc.testing {
		args = append(args, "-e") // every error, and not the first ten
	}
	folder := fstest.MapFS{}
	for _, f := range files {
		folder[f.Name] = &fstest.MapFile{Data: f.Data}
		args = append(args, "./"+f.Name)
	}
	if err := os.CopyFS(dir, folder); err != nil {
		return job{}, err
	}
	return tc.run(ctx, dir, "compile", args...)
}

func (tc *Toolchain) link(ctx context.Context, dir, path string, lessons []course.Lesson) error {
	main := fmt.Sprintf("package main\nimport %q\n", instrument.Driver)
	for _, l := range lessons {
		main += fmt.Sprintf("import _ %q\n", workPath(l))
	}
	main += "func main() { driver.Serve() }\n"
	return tc.linkMain(ctx, dir, path, []byte(main))
}

func (tc *Toolchain) linkMain(ctx context.Context, dir, path string, main []byte, flags ...string) error {
	if _, err := tc.compilePackage(ctx, path+".main", "main", []submission.File{{Name: ".main.go", Data: main}}); err != nil {
		return err
	}
	// From the build id the linker makes the LC_UUID without which macOS runs no program.
	flags = append(flags, "-o", path, "-s", "-w", "-buildid=kata", "-B=gobuildid", "-buildmode=exe", "-importcfg", importsFile)
	_, err := tc.run(ctx, dir, "link", append(flags, path+".main.a")...)
	return err
}
