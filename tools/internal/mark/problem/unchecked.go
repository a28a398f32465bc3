package problem

import (
	"go/ast"
	"go/parser"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/source"
)

// ungradable returns a fault for each thing that a learner would have to write, and
// that no check can reach because it is not one of the solution's exported functions.
func (p *Problem) ungradable() (faults []error) {
	scope := p.source.Types.Scope()
	for _, name := range scope.Names() {
		if object := scope.Lookup(name); object.Exported() && object.Pos() < p.cases().FileStart {
			faults = append(faults, p.ungradableIn(object)...)
		}
	}
	for _, f := range p.functions {
		inexact := func(s operand) bool { return floatsBehindLinks(s.typ, false, map[types.Type]bool{}) }
		if f.validator == nil && slices.ContainsFunc(f.results, inexact) {
			faults = append(faults, p.faultAt(f.decl.Pos(), "the answer of %s has a float behind a pointer, where rounding would make a right one differ; write a validator", f.name))
		}
	}
	for i, line := range strings.Split(p.Text(), "\n") {
		for _, name := range signaturesIn(line) {
			if scope.Lookup(name) == nil && !p.hasMethod(name) {
				faults = append(faults, p.Fault("README.md", i+1, "it asks for %s, which %s lacks, so it is never checked; write it there and call it in a check, or take it out of the text", name, p.File()))
			}
		}
	}
	return faults
}

func (p *Problem) ungradableIn(object types.Object) (faults []error) {
	name := object.Name()
	switch object.(type) {
	case *types.Func:
		return nil
	case *types.TypeName:
		for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
			if m := method.Obj(); m.Exported() && m.Pkg() == p.source.Types && m.Pos() < p.cases().FileStart {
				faults = append(faults, p.faultAt(m.Pos(), "the method %s.%s is never checked, and the stub lacks it; if a learner is to write it, make it a function; if not, move it and its type to given.go, or begin its name or its type's with a small letter", name, m.Name()))
			}
		}
	}
	_, isFunc := object.Type().Underlying().(*types.Signature)
	_, isVar := object.(*types.Var)
	given := slices.ContainsFunc(p.API().Given, func(g course.Given) bool { return slices.Contains(g.Names(), name) })
	asked := regexp.MustCompile("`(type |var )?" + name + `\b`).MatchString(p.Text())
	switch {
	case isVar && isFunc:
		faults = append(faults, p.faultAt(object.Pos(), "%s is a variable, so it is never checked; declare it with func %[1]s, or begin its name with a small letter", name))
	case asked && !given && faults == nil:
		faults = append(faults, p.faultAt(object.Pos(), "the text names %s, but the stub lacks it and it is never checked; use it in an exported function's signature, or take it out of the text", name))
	}
	return faults
}

func (p *Problem) hasMethod(name string) bool {
	return slices.ContainsFunc(source.All[*ast.FuncDecl](p.source.Roots()...), func(decl *ast.FuncDecl) bool { return decl.Name.Name == name })
}

var signatureText = lazy.Regexp("(?:^|`)\\s*(?:func (?:\\([^)]*\\) )?)?([A-Z]\\w*)(\\([^`{]*)")

// signaturesIn returns the names of the exported functions whose signatures are in a
// line of Markdown. A call, or a formula such as C(n, k), names no parameter with its type.
func signaturesIn(line string) (names []string) {
	for _, parts := range signatureText().FindAllStringSubmatch(line, -1) {
		expr, err := parser.ParseExpr("func" + parts[2])
		if fn, ok := expr.(*ast.FuncType); err == nil && ok && fn.Params.NumFields() > 0 && fn.Params.List[0].Names != nil {
			names = append(names, parts[1])
		}
	}
	return names
}
