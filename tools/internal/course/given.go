package course

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
)

// A Given is a declaration that a problem's stub holds just as its solution does:
// a type in a signature, an exported constant, or an error such as ErrNoWay. Or else
// it is one of the [GivenFile].
type Given struct {
	Source  string // with its comment
	Decl    *ast.GenDecl
	Imports []string
	Apart   bool // it is in that file, and so not in the stub
}

// Names returns what the declaration declares.
func (g Given) Names() []string { return source.Names(g.Decl) }

// Errors returns the exported errors among the names.
func (g Given) Errors() []string {
	return slices.DeleteFunc(g.Names(), func(name string) bool { return g.Decl.Tok != token.VAR || !strings.HasPrefix(name, "Err") })
}

// Ungrouped returns the declarations of file, with one for each member of a group. So
// to share one member gives no other away. Constants that are counted up stay together.
func Ungrouped(file *ast.File) (decls []ast.Decl) {
	for _, decl := range file.Decls {
		group, ok := decl.(*ast.GenDecl)
		if !ok || !group.Lparen.IsValid() || slices.ContainsFunc(group.Specs, countsUp) {
			decls = append(decls, decl)
			continue
		}
		for _, spec := range group.Specs {
			alone := &ast.GenDecl{TokPos: spec.Pos(), Tok: group.Tok, Specs: []ast.Spec{spec}}
			switch spec := spec.(type) {
			case *ast.ValueSpec:
				alone.Doc = cmp.Or(spec.Doc, spec.Comment)
			case *ast.TypeSpec:
				alone.Doc = cmp.Or(spec.Doc, spec.Comment)
			}
			if spec == group.Specs[0] && alone.Doc == nil {
				alone.Doc = group.Doc
			}
			decls = append(decls, alone)
		}
	}
	return decls
}

func countsUp(spec ast.Spec) bool {
	for node := range ast.Preorder(spec) {
		if name, ok := node.(*ast.Ident); ok && name.Name == "iota" {
			return true
		}
	}
	value, ok := spec.(*ast.ValueSpec)
	return ok && value.Type == nil && value.Values == nil
}

// Source returns one of [Ungrouped] as Go, given a way to get at its file's text.
func Source(decl ast.Decl, text func(from, to token.Pos) string) string {
	if member, ok := decl.(*ast.GenDecl); ok && len(member.Specs) > 0 && member.Pos() == member.Specs[0].Pos() {
		return member.Tok.String() + " " + text(decl.Pos(), decl.End())
	}
	return text(decl.Pos(), decl.End())
}

// given returns the declarations of file that a caller of funcs needs, in source order.
func given(file *ast.File, funcs []Func, text func(from, to token.Pos) string) (all []Given) {
	for _, decl := range Ungrouped(file) {
		if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok != token.IMPORT {
			code := Source(decl, text)
			all = append(all, Given{comment(decl.Doc.Text()) + code, decl, mentioned(file, decl), false})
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

// givenApart returns the types, constants and variables of the [GivenFile].
func (e *Exercise) givenApart() (all []Given) {
	for _, file := range e.GivenFiles() {
		b, err := source.Parse(file)
		if err != nil {
			return nil // the problem is broken, and is reported as such
		}
		for _, decl := range Ungrouped(b.Syntax) {
			if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok != token.IMPORT {
				all = append(all, Given{Decl: decl, Apart: true})
			}
		}
	}
	return all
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
