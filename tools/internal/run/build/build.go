// Package build turns a learner's source into a driver that kata can call.
package build

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/disk"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/source"
)

// A Spec says what to build. In every mode the files are screened, and the program confined.
type Spec struct {
	Exercise *course.Exercise // whose package the files are, and whose imports they may use
	Files    []source.File
	Mode     Mode

	// Harness is one more file of the package, which is kata's own and is not screened. If
	// there is one, the driver offers what it exports, and not the exercise's functions.
	Harness []byte

	// Imports are further packages of the learner's that Files may import, each after its own imports.
	Imports []Import

	// These are for the mode Tested.
	Tests []Package // they import Files by the exercise's usual path
	Main  []byte    // the main package; without one, nothing is linked
}

// A Mode is a way to build.
type Mode int

// The modes.
const (
	// Counted code counts its steps.
	Counted Mode = iota
	// Variants holds many small edits of kata's. It may import the driver, which switches them
	// on, and a block that begins with [Uncounted] counts no step.
	Variants
	// Timed code counts no steps, nor do the references that it imports. Only the caller can
	// stop a runaway.
	Timed
	// Tested code may hold test files. Take out first what [ClosedToTests] finds.
	Tested
	// Inlined is like Counted, for one long call: it is slower to build, and faster to run.
	Inlined
)

// Uncounted marks a block that kata has added.
const Uncounted = "/*kata*/"

// A Package is some files, and the path by which they are imported.
type Package struct {
	Path  string
	Files []source.File
}

// An Import is a package of the learner's own module. It is screened like their other files.
type Import struct {
	Package
	Name    string
	Harness []byte // as in a Spec, but it is needed
}

// A Program is one exercise of a submission, ready to run unless it was refused.
type Program struct {
	Exercise  *course.Exercise
	Refusal   *Refusal
	Path      string            // of the driver
	Args      []string          // for the driver
	Stateful  bool              // it has package variables or an init function
	Unwritten []string          // its functions that are still as in the stub
	Mentions  map[string]string // a "file:line" for each name such as "time.Sleep" in its source

	// Uses holds the first place of each import, such as "math/big", and of each name
	// taken from one, such as "math/big.NewInt".
	Uses map[string]source.Position

	own, imported map[int]instrument.Site
	remove        func()
}

// Close removes the program, and any that were built with it.
func (p *Program) Close() { p.remove() }

// Site returns the site with the given number, and whether it is in the
// learner's own source rather than in a lesson that it imports.
func (p *Program) Site(number int) (site instrument.Site, own bool) {
	if site, own := p.own[number]; own {
		return site, true
	}
	return p.imported[number], false
}

// Entry returns the number of the site that opens a function of an imported
// lesson, or 0 if there is none. Its events are the learner's calls to it.
func (p *Program) Entry(lesson, function string) int {
	for number := course.Bare(lesson).Number() * sitesPerLesson; p.imported[number].Line != 0; number++ {
		if site := p.imported[number]; site.Kind == instrument.Func && site.Func == function {
			return number
		}
	}
	return 0
}

// Build returns a program, which the caller must Close. An error is a fault of the kit
// or the machine, never of the learner.
func (tc *Toolchain) Build(ctx context.Context, spec Spec) (*Program, error) {
	programs, err := tc.BuildAll(ctx, []Spec{spec})
	if err != nil {
		return nil, err
	}
	return programs[0], nil
}

// BuildAll is like Build, for several exercises in one mode.
//
// Linking is the slow part, so they share one driver. A stateful one gets
// its own, because it can misbehave before it is even called.
func (tc *Toolchain) BuildAll(ctx context.Context, specs []Spec) ([]*Program, error) {
	if len(specs) == 0 {
		return nil, nil
	}
	j, err := tc.newJob(ctx, specs[0].Mode)
	if err != nil {
		return nil, err
	}
	programs, err := j.buildAll(specs)
	if err != nil {
		j.remove()
		return nil, err
	}
	return programs, nil
}

// A job is one build, in a folder of its own.
type job struct {
	*Toolchain
	ctx      context.Context
	mode     Mode
	dir      string
	remove   func()
	archives map[string]string // the library's and its own, by import path
	aliases  map[string]string // other paths by which the compiler knows some of them
}

func (tc *Toolchain) newJob(ctx context.Context, mode Mode) (*job, error) {
	dir, remove, err := disk.TempDir()
	return &job{Toolchain: tc, ctx: ctx, mode: mode, dir: dir, remove: remove, archives: maps.Clone(tc.Packages)}, err
}

func (j *job) buildAll(specs []Spec) (programs []*Program, err error) {
	if j.mode == Timed {
		if err := j.compileReferences(specs); err != nil {
			return nil, err
		}
	}
	drivers := map[string][]*Program{}
	for _, spec := range specs {
		p, err := j.compileSpec(spec)
		if err != nil {
			return nil, err
		}
		programs = append(programs, p)
		if p.Refusal == nil && (j.mode != Tested || spec.Main != nil) {
			drivers[p.Path] = append(drivers[p.Path], p)
		}
	}
	for path, sharing := range drivers {
		err := j.link(path, specs[0].Main, sharing)
		if errors.Is(err, errTooCostly) && len(sharing) == 1 {
			sharing[0].Refusal = tooCostly()
		} else if err != nil {
			return nil, err
		}
	}
	return programs, nil
}

// compileReferences puts references that count no steps behind the imports of some specs.
func (j *job) compileReferences(specs []Spec) error {
	last := 0
	for _, spec := range specs {
		last = max(last, spec.Exercise.Number())
	}
	for _, l := range course.Lessons()[:max(last-1, 0)] {
		if _, err := j.compile(l.ImportPath(), l.Solution()); err != nil {
			return err
		}
	}
	return nil
}

// WorkPath is the import path of the learner's code. The exercise's usual path
// belongs to the reference that stands in for it.
func WorkPath(e *course.Exercise) string { return "work/" + e.Package() }

func (j *job) compileSpec(spec Spec) (*Program, error) {
	e := spec.Exercise
	p := &Program{
		Exercise: e, Unwritten: e.Unwritten(spec.Files), Mentions: map[string]string{}, Uses: map[string]source.Position{},
		own: map[int]instrument.Site{}, imported: j.references, remove: j.remove,
	}
	if j.mode == Tested {
		j.aliases = map[string]string{e.ImportPath(): WorkPath(e)}
		p.Stateful = true
	}
	var packages []Package
	for _, imported := range spec.Imports {
		packages = append(packages, imported.Package)
	}
	for i, pkg := range slices.Concat(packages, []Package{{WorkPath(e), spec.Files}}, spec.Tests) {
		if err := j.compilePackage(p, spec.part(i), pkg); err != nil {
			return nil, err
		}
		if p.Refusal != nil {
			p.Refusal.Package = pkg.Path
			break
		}
	}
	p.Path = filepath.Join(j.dir, "_shared.exe")
	if p.Stateful {
		p.Path = filepath.Join(j.dir, e.ID+".exe")
	}
	return p, nil
}

// part returns the spec of one of the imports, or s itself for any later package.
func (s Spec) part(i int) Spec {
	if i >= len(s.Imports) {
		return s
	}
	return Spec{Exercise: course.Bare(s.Imports[i].Name), Harness: s.Imports[i].Harness, Imports: s.Imports[:i]}
}

// compilePackage adds a package to p, or else gives p its refusal.
func (j *job) compilePackage(p *Program, spec Spec, pkg Package) error {
	parsed, refusal := screen(spec.Exercise, j.mode, pkg.Files, spec.Imports...)
	if refusal != nil {
		p.Refusal = refusal
		if refusal.unparsed { // the compiler words a syntax error better than the parser
			done, _ := j.compile(pkg.Path, pkg.Files)
			p.Refusal = cmp.Or(explain(nil, done.output), refusal)
		}
		return j.ctx.Err()
	}
	if j.mode != Variants { // there, most of the text is not in force
		p.noteUses(parsed)
	}
	files := p.add(parsed, j.mode, len(p.own))
	if pkg.Path == WorkPath(p.Exercise) {
		given, err := p.addGiven(j.mode)
		if err != nil {
			return err
		}
		files = append(given, files...) // so a name that is declared twice is reported in the learner's file
	}
	harness, needs := spec.Harness, []string(nil)
	if harness == nil && j.mode != Tested {
		harness, needs = exports(p.Exercise)
	}
	if harness != nil {
		files = append(files, source.File{Name: exportsFile, Data: harness})
	}

	done, err := j.compile(pkg.Path, files)
	if errors.Is(err, errTooCostly) {
		p.Refusal = tooCostly()
		return nil
	}
	if err == nil && j.Later && j.mode == Counted && spec.Harness == nil && !done.heavy {
		done.output = absent(p.Exercise, pkg.Files)
	}
	p.Refusal = explain(needs, done.output)
	if p.Refusal != nil {
		return nil
	}
	return err
}
