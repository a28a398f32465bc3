package own

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/words"
)

// A Suite is a learner's tests, built. It is safe for concurrent use, but for RunAll.
type Suite struct {
	Request
	Refusal string   // why there is nothing to run
	LeftOut []string // what kata cannot run, each with the reason

	files   []*file
	tests   []test
	program build.Program
	built   []*build.Program
}

// Close removes the suite's program.
func (s *Suite) Close() {
	for _, program := range s.built {
		program.Close()
	}
}

// Build builds the tests with the solution. The caller must Close them.
func Build(ctx context.Context, req Request) (*Suite, error) {
	s := &Suite{Request: req}
	if err := s.build(ctx); err != nil {
		s.Close()
		return nil, err
	}
	s.Refusal = words.Plain(s.Refusal)
	if s.Refusal != "" {
		s.tests = nil
	}
	return s, nil
}

func (s *Suite) build(ctx context.Context) error {
	s.files, s.Refusal = parse(s.Request)
	kits, err := s.meetShipped()
	if err != nil || len(s.files) == 0 {
		return err
	}
	closed := s.closed()
	if err := s.omit(closed); err != nil {
		return err
	}
	if err := errors.Join(s.prepare(ctx), s.steadySolution()); err != nil {
		return err
	}
	err = s.compile(ctx, s.Foreign || closed != nil || s.LeftOut != nil)
	if err != nil || s.Refusal != "" {
		return err
	}
	tests := findTests(s.files, kits)
	changed, err := s.steady()
	if changed && err == nil {
		err = s.compile(ctx, true) // an import may have lost its last use
	}
	if err != nil || s.Refusal != "" {
		return err
	}
	left := allDecls(s.files)
	s.tests = slices.DeleteFunc(tests, func(t test) bool {
		return !slices.ContainsFunc(left, func(d decl) bool { return d.file == t.file && d.label == t.label })
	})
	if len(s.tests) == 0 {
		return nil
	}
	program, err := s.buildWith(ctx, s.main())
	if err != nil {
		return err
	}
	s.refuse(program.Refusal)
	s.program = *program
	return nil
}

// buildWith compiles the files as they are now, and links them if there is a main package.
func (s *Suite) buildWith(ctx context.Context, main []byte) (*build.Program, error) {
	packages := s.arrange()
	spec := build.Spec{Exercise: s.Exercise, Mode: build.Tested, Files: packages[0].Files, Tests: packages[1:], Main: main}
	program, err := s.Toolchain.Build(ctx, spec)
	if err == nil {
		s.built = append(s.built, program)
	}
	return program, err
}

// meetShipped adds the kit's test file if the learner's use its helpers, and drops their copy of
// it if they have added nothing. It returns the declarations that are the kit's.
func (s *Suite) meetShipped() (kits []decl, err error) {
	shipped, err := parseFile(s.Exercise.TestFile(), s.Exercise.Tests())
	if err != nil {
		return nil, nil //nolint:nilerr // without that file, there is nothing to use or to clash with
	}
	shipped.shipped = true
	kits = (&file{Buffer: shipped.Buffer}).decls() // as they are before any edit
	if copied := s.file(shipped.Name); copied != nil {
		if !slices.EqualFunc(copied.decls(), kits, func(a, b decl) bool { return a.code() == b.code() }) {
			return kits, nil
		}
		s.files = slices.DeleteFunc(s.files, func(f *file) bool { return f == copied })
	}
	if err := s.omit(s.clashes(shipped)); err != nil {
		return nil, err
	}
	external := packageDecls(s.files, true)
	if len(reach(external, shipped.decls())) > len(external) {
		s.files = append(s.files, shipped)
	}
	return kits, nil
}

// prepare gets the toolchain ready for tests. In a foreign solution's package, it has them
// see that from outside, under the same names.
func (s *Suite) prepare(ctx context.Context) (err error) {
	testify := false
	for _, f := range s.files {
		testify = testify || f.imports(build.Testify)
		if s.Foreign && !f.external() {
			lesson := source.InlineImport(f.Syntax, source.Import{Name: ".", Path: s.Exercise.ImportPath()})
			used := source.Insert(f.Syntax.FileEnd, fmt.Sprintf("\nvar _ = %s\n", s.Exercise.API().Funcs[0].Decl.Name))
			if err := f.edit(lesson, used); err != nil {
				return err
			}
		}
	}
	s.Toolchain, err = s.Toolchain.WithTesting(ctx, testify)
	return err
}

// maxRounds bounds a chain of declarations, each of which is left out for want of the last.
const maxRounds = 20

// compile compiles the tests. If lenient, it leaves out whatever does not compile, such as
// a test of a helper that only the learner's solution has.
func (s *Suite) compile(ctx context.Context, lenient bool) error {
	for round := 1; ; round++ {
		program, err := s.buildWith(ctx, nil)
		if err != nil || program.Refusal == nil {
			return err
		}
		if s.Foreign && program.Refusal.Package == s.packageOf(nil) {
			return fmt.Errorf("the solution of %s does not build with its bugs; its author should run kata vet", s.Exercise)
		}
		faulty := s.faulty(program.Refusal.Output)
		if !lenient || faulty == nil || round == maxRounds {
			s.refuse(program.Refusal)
			return nil
		}
		if err := s.omit(faulty); err != nil {
			return err
		}
	}
}

func (s *Suite) refuse(refusal *build.Refusal) {
	if refusal != nil {
		s.Refusal = strings.NewReplacer("Your code does", "Your tests do", "Your code takes", "Your tests take").Replace(refusal.Message)
	}
}

func (s *Suite) file(name string) *file {
	if i := slices.IndexFunc(s.files, func(f *file) bool { return f.Name == name }); i >= 0 {
		return s.files[i]
	}
	return nil
}

// packageOf returns the path of the package that a test file is compiled in.
func (s *Suite) packageOf(f *file) string {
	switch path := build.WorkPath(s.Exercise); {
	case f == nil, !f.external() && !s.Foreign:
		return path
	case f.external():
		return path + "_test"
	default:
		return path + "_inner"
	}
}

// arrange sorts the files into packages. The solution's comes first.
func (s *Suite) arrange() []build.Package {
	packages := []build.Package{{Path: s.packageOf(nil), Files: slices.Clone(s.Solution)}}
	for _, f := range s.files {
		path := s.packageOf(f)
		i := slices.IndexFunc(packages, func(p build.Package) bool { return p.Path == path })
		if i < 0 {
			i = len(packages)
			packages = append(packages, build.Package{Path: path})
		}
		packages[i].Files = append(packages[i].Files, source.File{Name: f.Name, Data: f.Data})
	}
	return packages
}

// exampleBegins parts what an example prints from what was printed before it.
const exampleBegins = "\x00example\x00"

// main returns a program that runs a range of the tests for kata, and ends as go test would.
func (s *Suite) main() []byte {
	var imports, tests strings.Builder
	qualified := func(d decl) string { return strings.TrimPrefix(s.packageOf(d.file), "work/") + "_." + d.label }
	for _, t := range s.tests {
		fmt.Fprintf(&tests, "{%q, %s},\n", t.label, qualified(t.decl))
	}
	testMain := "nil"
	for _, d := range allDecls(s.files) {
		if isMain(d) {
			testMain = qualified(d)
		}
	}
	for _, p := range s.arrange() {
		name := strings.TrimPrefix(p.Path, "work/") + "_"
		if !strings.Contains(tests.String()+" "+testMain, " "+name+".") {
			name = "_"
		}
		fmt.Fprintf(&imports, "%s %q\n", name, p.Path)
	}
	return fmt.Appendf(nil, `package main
import (%q; %q; %s)
var tests = []steady.Test{%s}
func main() {
	driver.Export("test", func(from, to int, done func(steps int) bool) {
		driver.Testing = true
		m := steady.M{Tests: tests[from:to], Main: %s, Loud: driver.Loud()}
		m.Example = func() { driver.Mute(); driver.Loud().WriteString(%q) }
		m.Done = func() { done(int(driver.Steps)) }
		m.Start()
	})
	driver.Serve()
}`, instrument.Driver, build.Steady, &imports, &tests, testMain, exampleBegins)
}
