package course

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
)

// An API is what an exercise asks the learner to write: the exported part of its
// reference.
type API struct {
	Doc     string   // a lesson's package comment
	Imports []string // the packages that the signatures mention
	Builds  []string // the earlier lessons that the reference imports
	Types   []Type
	Funcs   []Func
	Given   []Given // only a problem has any
}

// A Type is a struct whose fields are the learner's choice.
type Type struct{ Name, Doc string }

// A Func is a function or method to write.
type Func struct {
	Name      string // "Safe", or "Search.Next" for a method
	Doc       string
	Signature string // as declared, from "func" to the opening brace
	Decl      *ast.FuncDecl
}

// API reads the exercise's reference. It is empty if that does not parse.
func (e *Exercise) API() (api API) {
	b, err := source.Parse(e.Solution()[0])
	if err != nil {
		return api
	}
	var signatures []ast.Node
	for _, decl := range source.All[*ast.FuncDecl](b.Syntax) {
		// The methods of a problem's solution are its own business.
		name := source.FuncName(decl)
		if ast.IsExported(name) && decl.Name.IsExported() && (decl.Recv == nil || !e.IsProblem()) {
			api.Funcs = append(api.Funcs, Func{name, doc(decl), b.Between(decl.Pos(), decl.Type.End()), decl})
			signatures = append(signatures, decl.Type)
		}
	}
	api.Imports = mentioned(b.Syntax, signatures...)
	if e.IsProblem() {
		api.Given = append(given(b.Syntax, api.Funcs, b.Between), e.givenApart()...)
		for i, f := range api.Funcs {
			if api.stops(f) {
				api.Funcs[i].Doc = paragraphs(f.Doc, f.Name+" must hand over each answer as it finds it, and stop searching when it gets back false.")
			}
		}
		return api
	}
	api.Doc = b.Syntax.Doc.Text()
	api.Types = exportedTypes(b.Syntax)
	for _, i := range source.Imports(b.Syntax) {
		if strings.HasPrefix(i.Path, "eightqueens/") {
			api.Builds = append(api.Builds, i.Path)
		}
	}
	return api
}

// stops reports whether f's caller can tell it to stop: it returns an iter.Seq, or has a
// callback that returns something.
func (api API) stops(f Func) bool {
	for _, field := range f.Decl.Type.Params.List {
		callback, ok := cmp.Or(api.definition(types.ExprString(field.Type)), field.Type).(*ast.FuncType)
		if ok && callback.Results != nil {
			return true
		}
	}
	results := f.Decl.Type.Results
	return results.NumFields() == 1 && strings.HasPrefix(types.ExprString(results.List[0].Type), "iter.Seq[")
}

func exportedTypes(file *ast.File) (exported []Type) {
	for _, decl := range file.Decls {
		if decl, ok := decl.(*ast.GenDecl); ok {
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.TypeSpec); ok && spec.Name.IsExported() {
					exported = append(exported, Type{spec.Name.Name, decl.Doc.Text()})
				}
			}
		}
	}
	return exported
}

// mentioned returns those of file's standard imports that some nodes of it refer to.
func mentioned(file *ast.File, nodes ...ast.Node) (paths []string) {
	for _, i := range source.Imports(file) {
		used := slices.ContainsFunc(source.Qualifiers(nodes...), func(name *ast.Ident) bool { return name.Name == i.Name })
		if used && !strings.HasPrefix(i.Path, "eightqueens/") {
			paths = append(paths, i.Path)
		}
	}
	return paths
}
