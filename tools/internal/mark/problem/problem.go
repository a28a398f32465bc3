// Package problem turns a problem's folder into hidden tests and a visible one.
//
// [Open] reads the solution and its cases.go. The two then run together, confined
// like a learner's code but in a process of their own: the oracle. Each check leaves
// a list of the calls that it made, with the solution's answers. [Problem.Suite]
// puts those calls to a learner's code.
//
// Those lists and the oracle's program are kept in kata's cache, by content and seed.
package problem

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// A Problem is an exercise whose checks come from cases. It is not safe for
// concurrent use.
type Problem struct {
	*course.Exercise

	files     []source.File   // the solution, the cases, and any given code
	source    *source.Package // of the files
	functions []*function
	checks    []check

	toolchain *build.Toolchain
	oracle    oracle
	lists     map[uint64][]caseList       // by seed
	verdicts  map[[sha256.Size]byte]error // of the validators, by call
}

// A Fault is a mistake in a problem's folder. It is never the learner's.
type Fault struct {
	Path string
	Line int    // 0 if it is about the whole file
	What string // with the remedy
}

func (f *Fault) Error() string {
	if f.Line == 0 {
		return f.Path + ": " + f.What
	}
	return fmt.Sprintf("%s:%d: %s", f.Path, f.Line, f.What)
}

// Open reads a problem, and works out its cases for the given seed. The caller must
// Close it. An error wraps a [*Fault] if the folder is to blame.
func Open(ctx context.Context, tc *build.Toolchain, e *course.Exercise, seed uint64) (*Problem, error) {
	p := &Problem{Exercise: e, toolchain: tc, lists: map[uint64][]caseList{}, verdicts: map[[sha256.Size]byte]error{}}
	read := p.readFolder
	if e.Kind == course.HandedOut {
		read = p.readHandout
	}
	err := read()
	if err == nil {
		_, err = p.casesFor(ctx, seed)
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// Close ends the problem's process, and removes its temporary files.
func (p *Problem) Close() { p.oracle.close() }

func (p *Problem) readFolder() error {
	var faults []error
	names := p.List("*.go")
	for i, name := range names {
		known := strings.EqualFold(name, p.File()) || strings.EqualFold(name, course.CasesFile) || strings.EqualFold(name, course.GivenFile)
		second := slices.ContainsFunc(names[:i], func(other string) bool { return strings.EqualFold(other, name) })
		if known && second {
			faults = append(faults, p.Fault(name, 0, "another file has this name but for its capitals; keep one of the two"))
		} else if !known && !strings.HasSuffix(name, "_test.go") && !strings.ContainsAny(name[:1], "._") {
			faults = append(faults, p.Fault(name, 0, "a problem's code is in %s, %s and %s; move this into one of them, or to right/ or wrong/", p.File(), course.CasesFile, course.GivenFile))
		}
	}
	if p.Reference() == nil {
		faults = append(faults, p.Fault(p.File(), 0, "it is missing; write the solution there, in package %s", p.Package()))
	}
	if p.Read(course.CasesFile) == nil {
		faults = append(faults, p.Fault(course.CasesFile, 0, "it is missing; write the checks there, as in the one that kata new writes"))
	}
	if faults != nil {
		return errors.Join(faults...)
	}
	if err := p.readCode(p.Read(course.CasesFile)); err != nil {
		return err
	}
	// What a validator takes depends on the directives of its function.
	if err := cmp.Or(p.readDirectives(p.solution()), p.requireAnswers()); err != nil {
		return err
	}
	if err := p.readCases(); err != nil {
		return err
	}
	for _, file := range p.source.Files[1:] {
		faults = append(faults, p.readDirectives(file))
	}
	return errors.Join(errors.Join(faults...), p.requireChecks(), p.requireStub())
}

// requireStub returns a fault if the given code leans on the solution or the cases, and
// so would not compile with a learner's file.
func (p *Problem) requireStub() error {
	for _, given := range p.source.Files[2:] {
		for _, object := range p.mentioned(given) {
			if !p.inGiven(object.Pos()) && !p.inStub(object) {
				return p.faultAt(object.Pos(), "%s uses %s, which a learner does not have; move it there", course.GivenFile, object.Name())
			}
		}
	}
	return nil
}

// inStub reports whether the stub declares object, or the type that it is a field of.
func (p *Problem) inStub(object types.Object) bool {
	_, isFunc := object.(*types.Func)
	if isFunc {
		return p.function(object.Name()) != nil && object.Parent() != nil
	}
	return slices.ContainsFunc(p.API().Given, func(g course.Given) bool {
		return !g.Apart && g.Decl.Pos() <= object.Pos() && object.Pos() < g.Decl.End()
	})
}

// readCode checks the types of the problem's code, and finds the functions of the solution.
func (p *Problem) readCode(cases []byte) (err error) {
	p.files = append(p.Solution(), source.File{Name: course.CasesFile, Data: cases})
	p.files = append(p.files, p.GivenFiles()...)
	if p.source, err = course.Check(p.files); err != nil {
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			return p.Fault(list[0].Pos.Filename, list[0].Pos.Line, "%s", list[0].Msg)
		}
		return err
	}
	for _, file := range p.source.Files {
		if file.Name.Name != p.Package() {
			return p.faultAt(file.Name.Pos(), "a problem's package has its folder's name; write package %s", p.Package())
		}
		for _, spec := range file.Imports {
			if path, _ := strconv.Unquote(spec.Path.Value); !build.MayImport(p.Exercise, path) {
				return p.faultAt(spec.Pos(), "a problem cannot import %q; like a learner's code, it may import %s", path, strings.Join(build.Allowed, ", "))
			}
		}
	}
	var faults []error
	for _, e := range p.source.Errors {
		if len(faults) < 5 {
			faults = append(faults, p.faultAt(e.Pos, "%s", strings.TrimSpace(e.Msg)))
		}
	}
	if faults != nil {
		return errors.Join(faults...)
	}
	return p.readFunctions()
}

// Fault returns a fault in one of the problem's files.
func (p *Problem) Fault(name string, line int, format string, args ...any) error {
	return &Fault{filepath.Join(p.Home(), name), line, fmt.Sprintf(format, args...)}
}

func (p *Problem) faultAt(pos token.Pos, format string, args ...any) error {
	at := p.source.Fset.PositionFor(pos, false)
	return p.Fault(at.Filename, at.Line, format, args...)
}

func (p *Problem) line(node ast.Node) int { return p.source.Fset.PositionFor(node.Pos(), false).Line }

func (p *Problem) solution() *ast.File { return p.source.Files[0] }
func (p *Problem) cases() *ast.File    { return p.source.Files[1] }

func (p *Problem) inGiven(pos token.Pos) bool { return pos > p.cases().FileEnd }

func (p *Problem) signature(decl *ast.FuncDecl) *types.Signature {
	return p.source.Defs[decl.Name].(*types.Func).Signature()
}

// funcs returns the functions and methods that file declares.
func funcs(file *ast.File) (decls []*ast.FuncDecl) {
	for _, decl := range file.Decls {
		if decl, ok := decl.(*ast.FuncDecl); ok && decl.Body != nil {
			decls = append(decls, decl)
		}
	}
	return decls
}
