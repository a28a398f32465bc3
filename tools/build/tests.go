package build

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"eightqueens/tools/course"
	"eightqueens/tools/instrument"
	edit "eightqueens/tools/internal/source"
	"eightqueens/tools/submission"
)

// A Package is one of a test program's.
type Package struct {
	Path  string
	Files []submission.File
}

// A TestProgram is a learner's tests and a solution, compiled.
type TestProgram struct {
	Program
	Refused string // the path of the package that the refusal is about

	tc *Toolchain
}

// CompileTests compiles packages that may hold test files. The first is the lesson's, which
// the others import by its usual path. They are screened, counted and confined like any work.
// The caller takes out first what [Toolchain.ClosedToTests] finds.
func (tc *Toolchain) CompileTests(ctx context.Context, dir string, l course.Lesson, packages []Package) (*TestProgram, error) {
	own := *tc
	own.testing, own.Packages = true, maps.Clone(tc.Packages)
	for i, p := range packages {
		own.Packages[p.Path] = filepath.Join(dir, fmt.Sprint("_", i, ".a"))
	}
	if err := own.writeImports(dir, nil, "importmap "+tc.Catalogue.Exercise(l).ImportPath()+"="+packages[0].Path); err != nil {
		return nil, err
	}
	program := &TestProgram{tc: &own, Program: Program{
		Lesson: l, Path: filepath.Join(dir, "_tests.exe"), Stateful: true, own: map[int]instrument.Site{}, standIns: tc.standIns,
	}}
	for i, p := range packages {
		if err := program.compile(ctx, filepath.Join(dir, fmt.Sprint("_", i)), p); err != nil {
			return nil, err
		}
		if program.Refusal != nil {
			program.Refused = p.Path
			break
		}
	}
	return program, nil
}

func (p *TestProgram) compile(ctx context.Context, dir string, pkg Package) error {
	src, refusal := p.tc.screen(p.Lesson, pkg.Files, len(p.own))
	if refusal != nil {
		p.Refusal = refusal
		return nil
	}
	maps.Copy(p.own, src.sites)
	done, err := p.tc.compilePackage(ctx, dir, pkg.Path, src.files)
	if errors.Is(err, errTooCostly) {
		p.Refusal = tooCostly
		return nil
	}
	if p.Refusal = explain(nil, done.output); p.Refusal == nil {
		return err
	}
	p.Refusal.Errors = done.output
	return nil
}

// Link makes the program ready to run. Main is the source of its main package, which is kata's own.
func (p *TestProgram) Link(ctx context.Context, main []byte) error {
	dir := filepath.Dir(p.Path)
	if err := p.tc.writeImports(dir, nil); err != nil { // the linker knows no importmap
		return err
	}
	err := p.tc.linkMain(ctx, dir, p.Path, main, "-X=testing.testBinary=1") // as go test does
	if errors.Is(err, errTooCostly) {
		p.Refusal = tooCostly
		return nil
	}
	return err
}

// forTests lists the standard packages that only tests may import.
var forTests = []string{"os", "reflect", "testing", "testing/quick", "testing/synctest"}

var (
	// openInOS is all of package os that a test may use.
	openInOS = strings.Fields("Stdout Stderr Exit Getenv LookupEnv")
	// closedInTesting starts tests or measures time.
	closedInTesting = strings.Fields("Benchmark Main MainStart RunBenchmarks RunExamples RunTests")
	// closedAnywhere are functions and methods that would fail for want of files, or of YAML.
	closedAnywhere = strings.Fields("ArtifactDir Chdir LoadLocation YAMLEq YAMLEqf")
	// closedInReflect leads to raw memory, and so to the machine code of a reference.
	// Most are methods, and a method can also be had by its number or its name.
	closedInReflect = strings.Fields("NewAt SliceAt UnsafePointer SetPointer Method MethodByName Methods")
)

// A Closed is something in a test file that no test may use.
type Closed struct {
	Node ast.Node // an import, or the use of a name
	What string   // such as os.Remove
}

// ClosedToTests returns what a file may not use. The others are the rest of its program.
func (tc *Toolchain) ClosedToTests(l course.Lesson, file *ast.File, others []*ast.File) (closed []Closed) {
	paths := map[string]string{}
	for _, spec := range file.Imports {
		imported := edit.ImportOf(spec)
		paths[imported.Name] = imported.Path
		if !tc.testMayImport(l, spec) {
			closed = append(closed, Closed{spec, "import " + imported.String()})
		}
	}
	reflects := slices.ContainsFunc(others, importsReflection) || importsReflection(file)
	for _, x := range edit.All[*ast.SelectorExpr](file) {
		switch path, name := paths[fmt.Sprint(x.X)], x.Sel.Name; {
		case path == "os" && !slices.Contains(openInOS, name), path == "testing" && slices.Contains(closedInTesting, name):
			closed = append(closed, Closed{x, path + "." + name})
		case slices.Contains(closedAnywhere, name):
			closed = append(closed, Closed{x, name})
		case reflects && slices.Contains(closedInReflect, name):
			closed = append(closed, Closed{x, "reflect's " + name})
		}
	}
	return closed
}

// importsReflection reports whether a file can come by a reflect.Value.
func importsReflection(file *ast.File) bool {
	return slices.ContainsFunc(edit.Imports(file), func(i edit.Import) bool { return i.Path == "reflect" || i.Path == "testing/quick" })
}

func (tc *Toolchain) testMayImport(l course.Lesson, spec *ast.ImportSpec) bool {
	i := edit.ImportOf(spec)
	if i.Name == "." && (i.Path == "os" || i.Path == "reflect") { // their closed names would not show
		return false
	}
	more := []string{Testify + "/assert", Testify + "/require", tc.Catalogue.Exercise(l).ImportPath()}
	return MayImport(l, i.Path) || slices.Contains(forTests, i.Path) || slices.Contains(more, i.Path)
}
