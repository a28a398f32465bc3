package build

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/course"
	"eightqueens/tools/instrument"
	"eightqueens/tools/submission"
)

// A Package is one of a test program's.
type Package struct {
	Path  string
	Files []submission.File
}

// Tests builds a program of packages that may hold test files. The first is the lesson's,
// which the others import by its usual path. They are screened, counted and confined like
// any work. Main is the source of the main package, which is kata's own.
func (tc *Toolchain) Tests(ctx context.Context, dir string, l course.Lesson, packages []Package, main []byte) (*Program, error) {
	own := *tc
	own.testing, own.Packages = true, maps.Clone(tc.Packages)
	for i, p := range packages {
		own.Packages[p.Path] = filepath.Join(dir, fmt.Sprint("_", i, ".a"))
	}
	if err := own.writeImports(dir, nil, "importmap "+tc.Catalogue.Exercise(l).ImportPath()+"="+packages[0].Path); err != nil {
		return nil, err
	}
	program := &Program{Lesson: l, Path: filepath.Join(dir, "_tests.exe"), Stateful: true, own: map[int]instrument.Site{}, standIns: tc.standIns}
	for i, p := range packages {
		src, refusal := own.screen(l, p.Files, len(program.own))
		if program.Refusal = refusal; refusal != nil {
			return program, nil
		}
		maps.Copy(program.own, src.sites)
		done, err := own.compilePackage(ctx, filepath.Join(dir, fmt.Sprint("_", i)), p.Path, src.files)
		if program.Refusal = explain(nil, done.output); errors.Is(err, errTooCostly) {
			program.Refusal = tooCostly
		}
		if program.Refusal != nil {
			program.Refusal = &Refusal{Mistake: "compile", Message: program.Refusal.Message, Errors: done.output}
			return program, nil
		} else if err != nil {
			return nil, err
		}
	}
	// The linker knows no importmap.
	if err := own.writeImports(dir, nil); err != nil {
		return nil, err
	}
	err := own.linkMain(ctx, dir, program.Path, main)
	if errors.Is(err, errTooCostly) {
		program.Refusal, err = tooCostly, nil
	}
	return program, err
}

// forTests lists the standard packages that only tests need.
var forTests = []string{"testing", "testing/quick", "testing/synctest"}

var testsImport = "A test may import what a solution may, and its own lesson, " + strings.Join(forTests, ", ") +
	", and testify's assert and require. Under their own names it may also import reflect, and os for os.Stdout and os.Stderr."

// testMayImport reports whether a test may import what a solution may not. Of os it may
// have the screen, and of reflect all but the ways to raw memory.
func (tc *Toolchain) testMayImport(l course.Lesson, file *ast.File, spec *ast.ImportSpec) bool {
	path, _ := strconv.Unquote(spec.Path.Value)
	for node := range ast.Preorder(file) {
		x, ok := node.(*ast.SelectorExpr)
		if ok && fmt.Sprint(x.X) == path && (path == "os" && x.Sel.Name != "Stdout" && x.Sel.Name != "Stderr" || x.Sel.Name == "NewAt" || x.Sel.Name == "SliceAt") {
			return false
		}
	}
	if path == "os" || path == "reflect" {
		return spec.Name == nil || spec.Name.Name == "_"
	}
	return slices.Contains(forTests, path) || slices.Contains([]string{Testify + "/assert", Testify + "/require", tc.Catalogue.Exercise(l).ImportPath()}, path)
}
