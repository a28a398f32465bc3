package course

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// A Given is a declaration that a problem's stub holds just as its solution does:
// a type in a signature, an exported constant, or an error such as ErrNoWay.
type Given struct {
	Source  string // with its comment
	Decl    *ast.GenDecl
	Imports []string
}

// Names returns what the declaration declares.
func (g Given) Names() (names []string) {
	for _, spec := range g.Decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			names = append(names, spec.Name.Name)
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				names = append(names, name.Name)
			}
		}
	}
	return names
}

// Errors returns the exported errors among the names.
func (g Given) Errors() []string {
	return slices.DeleteFunc(g.Names(), func(name string) bool { return g.Decl.Tok != token.VAR || !strings.HasPrefix(name, "Err") })
}

// given returns the declarations of file that a caller of funcs needs, in source order.
func given(file *ast.File, funcs []Func, text func(from, to token.Pos) string) (all []Given) {
	for _, decl := range file.Decls {
		if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok != token.IMPORT {
			from := decl.Pos()
			if decl.Doc != nil {
				from = decl.Doc.Pos()
			}
			all = append(all, Given{text(from, decl.End()), decl, mentioned(file, text(decl.Pos(), decl.End()))})
		}
	}
	needed := map[*ast.GenDecl]bool{}
	var need func(ast.Node) bool
	need = func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.GenDecl:
			seen := needed[node]
			needed[node] = true
			return !seen
		case *ast.Field: // its name refers to nothing
			ast.Inspect(node.Type, need)
			return false
		case *ast.Ident:
			if i := slices.IndexFunc(all, func(g Given) bool { return slices.Contains(g.Names(), node.Name) }); i >= 0 {
				ast.Inspect(all[i].Decl, need)
			}
		}
		return true
	}
	for _, f := range funcs {
		ast.Inspect(f.Decl.Type, need)
	}
	for _, g := range all {
		if len(g.Errors()) > 0 || g.Decl.Tok == token.CONST && slices.ContainsFunc(g.Names(), token.IsExported) {
			ast.Inspect(g.Decl, need)
		}
	}
	return slices.DeleteFunc(all, func(g Given) bool { return !needed[g.Decl] })
}

// definition returns the type that a given name stands for, or nil.
func (api API) definition(name string) ast.Expr {
	for _, g := range api.Given {
		for _, spec := range g.Decl.Specs {
			if spec, ok := spec.(*ast.TypeSpec); ok && spec.Name.Name == name {
				return spec.Type
			}
		}
	}
	return nil
}
