package own

import (
	"context"
	"fmt"
	"go/doc"
	"os"
	"slices"
	"strings"

	"eightqueens/tools/build"
	"eightqueens/tools/instrument"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/scratch"
	"eightqueens/tools/submission"
	"eightqueens/tools/words"
	"eightqueens/tools/workspace"
)

// A Suite is a learner's tests, built. It is safe for concurrent use, but for RunAll.
type Suite struct {
	Refusal string   // why there is nothing to run
	LeftOut []string // what does not compile with a foreign solution

	program *build.Program
	tests   []test
	remove  func()
}

// A test is a function that go test would run.
type test struct {
	name    string
	pkg     int
	example *doc.Example
	steps   int // on the solution as it is
}

// Close removes the suite's program.
func (s *Suite) Close() { s.remove() }

// Build builds the tests with the solution. The caller must Close them.
func Build(ctx context.Context, req Request) (s *Suite, err error) {
	dir, remove, err := scratch.Make()
	if err != nil {
		return nil, err
	}
	s = &Suite{remove: remove}
	if err := s.build(ctx, req, dir); err != nil {
		remove()
		return nil, err
	}
	if s.Refusal = words.Plain(s.Refusal); s.Refusal != "" {
		s.tests = nil
	}
	return s, nil
}

func (s *Suite) build(ctx context.Context, req Request, dir string) error {
	files, refusal := parse(req)
	if s.Refusal = refusal; refusal != "" {
		return nil
	}
	var mod, sum []byte
	if slices.ContainsFunc(files, func(f *file) bool { return f.imports(build.Testify) }) {
		mod, sum = workspace.Module()
	}
	tc, err := req.Toolchain.WithTesting(ctx, mod, sum)
	if err != nil {
		return err
	}
	for tries := 1; ; tries++ {
		attempt, err := os.MkdirTemp(dir, "")
		if err != nil {
			return err
		}
		packages := s.arrange(req, files)
		if s.program, err = tc.Tests(ctx, attempt, req.Exercise.Lesson, packages, s.main(packages, req.Switch)); err != nil || s.program.Refusal == nil {
			return err
		}
		if !req.Foreign || tries == 8 || !s.leaveOut(files, s.program.Refusal.Errors) {
			s.Refusal = strings.Replace(s.program.Refusal.Message, "Your code does", "Your tests do", 1)
			return nil
		}
	}
}

// arrange sorts the files into packages, and finds the tests in them.
func (s *Suite) arrange(req Request, files []*file) []build.Package {
	path := "work/" + req.Exercise.Package()
	packages := []build.Package{{Path: path, Files: slices.Clone(req.Solution)}}
	s.tests = nil
	for _, f := range files {
		its, data := path, f.data
		if f.external() {
			its += "_test"
		} else if req.Foreign { // it sees the solution from outside, under the same names
			at := f.offset(f.Name.End())
			its, data = path+"_inner", slices.Concat(data[:at], fmt.Appendf(nil, "_test; import . %q", req.Exercise.ImportPath()), data[at:])
			data = fmt.Appendf(data, "\nvar _ = %s\n", req.Exercise.API().Funcs[0].Decl.Name)
		}
		i := slices.IndexFunc(packages, func(p build.Package) bool { return p.Path == its })
		if i < 0 {
			i, packages = len(packages), append(packages, build.Package{Path: its})
		}
		packages[i].Files = append(packages[i].Files, submission.File{Name: f.name, Data: data})
		for _, t := range f.tests() {
			t.pkg = i
			s.tests = append(s.tests, t)
		}
	}
	return packages
}

// main returns a program that runs one test for kata, and ends as go test would.
func (s *Suite) main(packages []build.Package, version string) []byte {
	var b strings.Builder
	fmt.Fprintf(&b, "package main\nimport (\"os\"; \"testing\"; %q)\n", instrument.Driver)
	for i, p := range packages {
		name := "_"
		if i == 0 && version != "" || slices.ContainsFunc(s.tests, func(t test) bool { return t.pkg == i }) {
			name = fmt.Sprint("p", i)
		}
		fmt.Fprintf(&b, "import %s %q\n", name, p.Path)
	}
	b.WriteString("var tests = []struct{ name string; run any }{\n")
	for _, t := range s.tests {
		fmt.Fprintf(&b, "{%q, p%d.%[1]s},\n", t.name, t.pkg)
	}
	choose := "_ = version"
	if version != "" {
		choose = "p0." + version + " = version"
	}
	return fmt.Appendf(nil, `%s}
func main() {
	driver.Export("test", func(i, version int, took func(int) bool) {
		%s
		quiet := os.Stdout
		os.Stdout, driver.Testing = driver.Loud(), true
		if example, ok := tests[i].run.(func()); ok {
			example()
			took(int(driver.Steps))
			os.Exit(0)
		}
		testing.Main(func(_, _ string) (bool, error) { return true, nil }, []testing.InternalTest{{Name: tests[i].name, F: func(t *testing.T) {
			os.Stdout = quiet
			t.Cleanup(func() { took(int(driver.Steps)) })
			tests[i].run.(func(*testing.T))(t)
		}}}, nil, nil)
	})
	driver.Serve()
}`, &b, choose)
}

var compileError = lazy.Regexp(`(?m)^(?:\.[/\\])?(\S+_test\.go):(\d+):\d+: (.*(?:undefined|not exported|unexported|and not used).*)`)

// leaveOut takes out of the files whatever needs a name that a foreign solution lacks,
// such as a helper of the learner's. It reports whether there was any.
func (s *Suite) leaveOut(files []*file, errors string) (changed bool) {
	for _, match := range compileError().FindAllStringSubmatch(errors, -1) {
		i := slices.IndexFunc(files, func(f *file) bool { return f.name == match[1] })
		if i < 0 {
			continue
		}
		if f, why := files[i], match[3]; strings.Contains(why, "not used") {
			changed = s.LeftOut != nil && f.ignore(why) || changed
		} else if fn := f.funcAt(match[2]); fn != nil {
			s.LeftOut, changed = append(s.LeftOut, words.Plain(fmt.Sprintf("%s (%s)", fn.Name, why))), f.blank(fn) || changed
		}
	}
	return changed
}
