package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
)

// Concurrent reports whether file starts goroutines, with "go" or a WaitGroup.
func Concurrent(file *ast.File) bool {
	return contains(file, func(node ast.Node) bool {
		_, isGo := node.(*ast.GoStmt)
		name, isName := node.(*ast.SelectorExpr)
		return isGo || isName && name.Sel.Name == "Go"
	})
}

// findUpdates returns a site for each statement that writes an element, or gives
// a variable a value that depends on its old one.
func findUpdates(fset *token.FileSet, file *ast.File) (sites []Site) {
	ast.PreorderStack(file, nil, func(node ast.Node, parents []ast.Node) bool {
		if target := updated(node); target != nil && inList(node, parents[len(parents)-1]) && plain(target) {
			p := fset.Position(node.Pos())
			site := Site{Kind: Update, File: p.Filename, Line: p.Line, Func: funcName(parents), at: node.Pos()}
			site.Target = types.ExprString(target)
			site.Waits = mayWait(node)
			site.place = "&" + site.Target
			if element, ok := target.(*ast.IndexExpr); ok {
				site.place = types.ExprString(element.X) + ", " + types.ExprString(element.Index)
			}
			sites = append(sites, site)
		}
		return true
	})
	return sites
}

// updated returns what node updates, or nil. To mention that again must not make
// a use of a variable that has none.
func updated(node ast.Node) ast.Expr {
	switch node := node.(type) {
	case *ast.IncDecStmt:
		return node.X
	case *ast.AssignStmt:
		target := node.Lhs[0]
		_, isElement := target.(*ast.IndexExpr)
		again := func(n ast.Node) bool {
			e, ok := n.(ast.Expr)
			return ok && plain(e) && types.ExprString(e) == types.ExprString(target)
		}
		if len(node.Lhs) == 1 && node.Tok != token.DEFINE && (node.Tok != token.ASSIGN || isElement || contains(node.Rhs[0], again)) {
			return target
		}
	}
	return nil
}

func inList(node, parent ast.Node) bool {
	switch parent := parent.(type) {
	case *ast.BlockStmt, *ast.CaseClause:
		return true
	case *ast.CommClause:
		return parent.Comm != node
	}
	return false
}

// plain reports whether e can be evaluated twice, to the same effect.
func plain(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name != "_"
	case *ast.BasicLit:
		return e.Kind == token.INT && len(e.Value) < 10 // a larger one may not be an int
	case *ast.SelectorExpr:
		return plain(e.X)
	case *ast.StarExpr:
		return plain(e.X)
	case *ast.ParenExpr:
		_, isElement := ast.Unparen(e).(*ast.IndexExpr) // which has no address if it is a map's
		return !isElement && plain(e.X)
	case *ast.IndexExpr:
		return plain(e.X) && plain(e.Index)
	}
	return false
}

// mayWait reports whether a statement receives from a channel, or calls anything
// but a built-in function or one that is named like an import's.
func mayWait(node ast.Node) bool {
	return contains(node, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.UnaryExpr:
			return node.Op == token.ARROW
		case *ast.CallExpr:
			name, qualified := node.Fun.(*ast.SelectorExpr)
			return qualified && !name.Sel.IsExported() || !qualified && types.Universe.Lookup(types.ExprString(node.Fun)) == nil
		}
		return false
	})
}

func contains(root ast.Node, wanted func(ast.Node) bool) bool {
	for node := range ast.Preorder(root) {
		if wanted(node) {
			return true
		}
	}
	return false
}
