package target

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/words"
)

// A Refused is code that does not build.
type Refused struct{ build.Refusal }

func (r *Refused) Error() string { return r.Message }

// A Program is what one call reaches of a target, with its types, and a function kataCall
// that makes the call.
type Program struct {
	*source.Package // all its packages together; Types is the target's own

	Call    string        // as it is shown
	Sources []source.File // those that it is made from, as they were written
	Resumes bool          // the call returns a search, whose answers are then fetched one by one

	exercise *course.Exercise
	imports  []build.Import // the target's own package is the last
	packages []*types.Package
	files    []source.File // one for each of Files
}

// Prepare returns the program for a call. If the code does not build, the error is a [*Refused].
func Prepare(ctx context.Context, tc *build.Toolchain, t Target, call Call) (*Program, error) {
	m := parseModule(t)
	text, err := m.read(call.Text)
	m.follow(text)
	if f := m.broken(); f != nil {
		alone := build.Import{Package: build.Package{Files: []source.File{{Name: f.written.Name, Data: []byte(f.text)}}}}
		return nil, (&Program{exercise: t.Exercise, imports: []build.Import{alone}}).refusal(ctx, tc)
	}
	if err != nil {
		return nil, m.wrongCall(call.Text, err)
	}
	p := &Program{Call: words.Plain(strings.TrimSpace(call.Text)), exercise: t.Exercise}
	p.imports, p.Sources = m.pruned()
	spec := p.spec()
	if !tc.SafeToCheck(ctx, t.Exercise, spec.Files, spec.Imports...) || p.check() != nil || len(p.Errors) > 0 {
		return nil, p.refusal(ctx, tc) // the compiler words a fault better
	}
	p, err = p.withCall(text, call.Example)
	if err != nil {
		return nil, m.wrongCall(call.Text, err)
	}
	return p, nil
}

// check works out the types.
func (p *Program) check() error {
	p.Package = &source.Package{}
	p.packages = nil
	p.files = nil
	importer := maps.Clone(course.Importer())
	for i, imported := range p.imports {
		files := imported.Files
		p.files = append(p.files, files...)
		if i == len(p.imports)-1 {
			files = append(slices.Concat(files, p.exercise.GivenFiles()), source.File{Name: ".harness.go", Data: []byte("package " + imported.Name + declared)})
		}
		if err := p.Extend(importer, imported.Path, files); err != nil {
			return err
		}
		checked := *p.Package
		importer[imported.Path] = func() (*source.Package, error) { return &checked, nil }
		p.packages = append(p.packages, p.Types)
	}
	p.Files = p.Files[:len(p.files)]
	return nil
}

// spec returns what builds the program as it stands, with empty harnesses.
func (p *Program) spec() build.Spec {
	imports := slices.Clone(p.imports)
	for i := range imports {
		imports[i].Harness = []byte("package " + imports[i].Name)
	}
	last := len(imports) - 1
	return build.Spec{Exercise: p.exercise, Files: imports[last].Files, Harness: []byte("package " + p.exercise.Package()), Imports: imports[:last]}
}

func (p *Program) refusal(ctx context.Context, tc *build.Toolchain) error {
	built, err := buildOrRefuse(ctx, tc, p.spec())
	if err != nil {
		return err
	}
	built.Close()
	return errors.New("the code is too intricate to follow")
}

func buildOrRefuse(ctx context.Context, tc *build.Toolchain, spec build.Spec) (*build.Program, error) {
	built, err := tc.Build(ctx, spec)
	if err == nil && built.Refusal != nil {
		built.Close()
		return nil, &Refused{*built.Refusal}
	}
	return built, err
}

// A Harness is the code that joins a program to whoever watches it. It is not screened.
//
// Shared has to declare what the patches use, and also these, which kataCall uses:
//
//	func kataResult(...any)                      // takes what the call returns
//	func kataAnswer(...any)                      // takes what it hands to a callback
//	func kataArgument[T any](name string, v T) T // takes what it may change in place
type Harness struct {
	Imports string         // as between the brackets of an import declaration
	Shared  string         // goes into every package
	Main    string         // goes into the target's own, where it can use kataDriver, and kataGlobals() for pointers to Globals
	Globals []types.Object // in the order of [Program.Globals]
}

// Build builds the program with some patches. The caller must Close it.
func (p *Program) Build(ctx context.Context, tc *build.Toolchain, mode build.Mode, h Harness, patches []source.Patch) (*build.Program, error) {
	spec := p.spec()
	spec.Mode = mode
	imports := fmt.Sprintf(`; kataOS "os"; kataSlices "slices"; kataDriver %q`, instrument.Driver)
	globals := ""
	for i := range spec.Imports {
		imported := &spec.Imports[i]
		imported.Files = p.patched(imported.Files, patches)
		imported.Harness = h.file(p.packages[i], "", "")
		imports += fmt.Sprintf("; kata%d %q", i, imported.Path)
		globals += fmt.Sprintf("kata%d.KataGlobals(), ", i)
	}
	spec.Files = p.patched(spec.Files, patches)
	spec.Harness = h.file(p.Types, imports, fmt.Sprintf(`var kataPrints = kataOS.Stdout
func kataGlobals() []interface{} { return kataSlices.Concat(%sKataGlobals()) }
%s`, globals, h.Main))
	return buildOrRefuse(ctx, tc, spec)
}

func (h Harness) file(pkg *types.Package, imports, more string) []byte {
	pointers := ""
	for _, v := range h.Globals {
		if v.Pkg() == pkg {
			pointers += "&" + v.Name() + ", "
		}
	}
	return fmt.Appendf(nil, "package %s\nimport (%s%s)\nfunc KataGlobals() []interface{} { return []interface{}{%s} }\n%s\n%s",
		pkg.Name(), h.Imports, imports, pointers, h.Shared, more)
}

func (p *Program) patched(files []source.File, patches []source.Patch) (patched []source.File) {
	for _, f := range files {
		syntax := p.Files[slices.IndexFunc(p.files, func(other source.File) bool { return other.Name == f.Name })]
		within := source.Between(syntax.FileStart, syntax.FileEnd)
		own := slices.DeleteFunc(slices.Clone(patches), func(patch source.Patch) bool { return !within.Holds(patch.Span) })
		patched = append(patched, source.File{Name: f.Name, Data: []byte(source.Apply(string(f.Data), syntax.FileStart, own...))})
	}
	return patched
}

// Globals returns the package variables that hold data, package by package.
func (p *Program) Globals() (globals []types.Object) {
	for _, pkg := range p.packages {
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); HoldsData(object) && name != "kataPrints" {
				globals = append(globals, object)
			}
		}
	}
	return globals
}

// Owns reports whether a package is of the program, and not one that it only imports.
func (p *Program) Owns(pkg *types.Package) bool { return slices.Contains(p.packages, pkg) }

// MakesCall reports whether kata wrote a node, to make the call.
func (p *Program) MakesCall(node ast.Node) bool {
	return p.Fset.Position(node.Pos()).Filename == callFile
}

// Text returns the source of a node.
func (p *Program) Text(node ast.Node) string {
	i := slices.IndexFunc(p.Files, func(f *ast.File) bool { return node.Pos() <= f.FileEnd })
	return string(p.files[i].Data[node.Pos()-p.Files[i].FileStart : node.End()-p.Files[i].FileStart])
}

// Excerpt returns the start of a node, to show.
func (p *Program) Excerpt(node ast.Node) string {
	line, _, more := strings.Cut(p.Text(node), "\n")
	if _, isExpr := node.(ast.Expr); isExpr && more {
		line = strings.Join(strings.Fields(p.Text(node)), " ")
	}
	return words.Clip(words.Plain(strings.TrimSuffix(strings.TrimSpace(line), " {")), 100)
}

// Locals returns the wanted variables of the functions around a position, as they were declared.
func (p *Program) Locals(at token.Pos, wanted func(types.Object) bool) (variables []types.Object) {
	for _, pkg := range p.packages {
		inner := pkg.Scope().Innermost(at)
		for scope := inner; scope != nil && scope.Parent() != pkg.Scope(); scope = scope.Parent() {
			for _, name := range scope.Names() {
				if _, object := inner.LookupParent(name, at); wanted(object) && object.Parent() == scope {
					variables = append(variables, object)
				}
			}
		}
	}
	slices.SortFunc(variables, func(a, b types.Object) int { return int(a.Pos() - b.Pos()) })
	return variables
}

// IsVariable reports whether an object is a variable or a field that code can name.
func IsVariable(object types.Object) bool {
	_, ok := object.(*types.Var)
	return ok && object.Name() != "_"
}

// HoldsFunc reports whether an object is a variable or a field that holds a function.
func HoldsFunc(object types.Object) bool {
	return IsVariable(object) && signature(object.Type()) != nil
}

// HoldsData reports whether an object is any other variable or field.
func HoldsData(object types.Object) bool { return IsVariable(object) && !HoldsFunc(object) }
