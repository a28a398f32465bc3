package course

import (
	"go/ast"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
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
			doc := directive().ReplaceAllString(decl.Doc.Text(), "")
			api.Funcs = append(api.Funcs, Func{name, doc, b.Between(decl.Pos(), decl.Type.End()), decl})
			signatures = append(signatures, decl.Type)
		}
	}
	if e.IsProblem() {
		api.Given = given(b.Syntax, api.Funcs, b.Between)
		return api
	}
	api.Doc = b.Syntax.Doc.Text()
	api.Types = exportedTypes(b.Syntax)
	api.Imports = mentioned(b.Syntax, signatures...)
	for _, i := range source.Imports(b.Syntax) {
		if strings.HasPrefix(i.Path, "eightqueens/") {
			api.Builds = append(api.Builds, i.Path)
		}
	}
	return api
}

// directive matches one that has a space after its slashes. Go drops the others itself.
var directive = lazy.Regexp(`(?m)^\n?kata:.*\n`)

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
