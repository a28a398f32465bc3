package course

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"strconv"
	"strings"

	"eightqueens/tools/internal/lazy"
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
func (e Exercise) API() (api API) {
	src := e.Reference()
	file, err := parser.ParseFile(token.NewFileSet(), e.File(), src, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return api
	}
	text := func(from, to token.Pos) string { return string(src[from-file.FileStart : to-file.FileStart]) }
	signatures := ""
	for _, decl := range file.Decls {
		// The methods of a problem's solution are its own business.
		if decl, ok := decl.(*ast.FuncDecl); ok && ast.IsExported(funcName(decl)) && decl.Name.IsExported() && (decl.Recv == nil || !e.IsProblem()) {
			f := Func{funcName(decl), directive().ReplaceAllString(decl.Doc.Text(), ""), text(decl.Pos(), decl.Type.End()), decl}
			api.Funcs, signatures = append(api.Funcs, f), signatures+f.Signature
		}
	}
	if e.IsProblem() {
		api.Given = given(file, api.Funcs, text)
		return api
	}
	api.Doc, api.Types, api.Imports = file.Doc.Text(), exportedTypes(file), mentioned(file, signatures)
	for _, spec := range file.Imports {
		if imported, _ := strconv.Unquote(spec.Path.Value); strings.HasPrefix(imported, "eightqueens/") {
			api.Builds = append(api.Builds, imported)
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

// mentioned returns those of file's standard imports that some code of it refers to.
func mentioned(file *ast.File, code string) (paths []string) {
	code = " " + tokens([]byte(code))
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		if strings.Contains(code, " IDENT"+path.Base(strings.TrimSuffix(imported, "/v2"))+" . ") && !strings.HasPrefix(imported, "eightqueens/") {
			paths = append(paths, imported)
		}
	}
	return paths
}

func funcName(decl *ast.FuncDecl) string {
	if decl.Recv == nil || len(decl.Recv.List) == 0 {
		return decl.Name.Name
	}
	return strings.TrimPrefix(types.ExprString(decl.Recv.List[0].Type), "*") + "." + decl.Name.Name
}
