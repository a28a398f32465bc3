package submission

import (
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
)

// declarations returns, sorted, the top-level names in a file that a package may
// declare only once. A method is like "board.place". It reads past syntax errors.
func declarations(data []byte) []string {
	f, _ := parser.ParseFile(token.NewFileSet(), "", data, parser.SkipObjectResolution)
	var names []string
	add := func(ids ...*ast.Ident) {
		for _, id := range ids {
			if id.Name != "_" && id.Name != "init" {
				names = append(names, id.Name)
			}
		}
	}
	ast.Inspect(f, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.File, *ast.GenDecl:
			return true
		case *ast.FuncDecl:
			if n.Recv == nil {
				add(n.Name)
			} else if len(n.Recv.List) > 0 && n.Name.Name != "_" {
				names = append(names, receiver(n.Recv.List[0].Type)+"."+n.Name.Name)
			}
		case *ast.TypeSpec:
			add(n.Name)
		case *ast.ValueSpec:
			add(n.Names...)
		}
		return false
	})
	slices.Sort(names)
	return names
}

// receiver returns the name of a method's type: "board" for *board[T].
func receiver(typ ast.Expr) string {
	for n := range ast.Preorder(typ) {
		if id, ok := n.(*ast.Ident); ok {
			return id.Name
		}
	}
	return ""
}

// identifiers returns every name that occurs in a file.
func identifiers(data []byte) map[string]bool {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(data)), data, nil, 0)
	names := map[string]bool{}
	for {
		switch _, tok, name := s.Scan(); tok {
		case token.EOF:
			return names
		case token.IDENT:
			names[name] = true
		}
	}
}
