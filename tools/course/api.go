package course

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"strconv"
	"strings"
)

// An API is what a lesson asks the learner to write: the exported part of its
// reference.
type API struct {
	Doc     string   // the package comment
	Imports []string // the packages that the signatures mention
	Builds  []string // the earlier lessons that the reference imports
	Types   []Type
	Funcs   []Func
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

// API reads the lesson's reference. That is compiled into kata, so it parses.
func (l Lesson) API() API {
	src := l.Reference()
	file, err := parser.ParseFile(token.NewFileSet(), l.File(), src, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		panic(fmt.Sprintf("the reference of %s: %v", l, err))
	}
	api := API{Doc: file.Doc.Text()}
	signatures := ""
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if name := funcName(decl); ast.IsExported(name) && decl.Name.IsExported() {
				signature := string(src[decl.Pos()-file.FileStart : decl.Type.End()-file.FileStart])
				api.Funcs = append(api.Funcs, Func{name, decl.Doc.Text(), signature, decl})
				signatures += signature
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.TypeSpec); ok && spec.Name.IsExported() {
					api.Types = append(api.Types, Type{spec.Name.Name, decl.Doc.Text()})
				}
			}
		}
	}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		if strings.HasPrefix(imported, "eightqueens/") {
			api.Builds = append(api.Builds, imported)
		} else if strings.Contains(signatures, path.Base(strings.TrimSuffix(imported, "/v2"))+".") {
			api.Imports = append(api.Imports, imported)
		}
	}
	return api
}

func funcName(decl *ast.FuncDecl) string {
	if decl.Recv == nil || len(decl.Recv.List) == 0 {
		return decl.Name.Name
	}
	return strings.TrimPrefix(types.ExprString(decl.Recv.List[0].Type), "*") + "." + decl.Name.Name
}
