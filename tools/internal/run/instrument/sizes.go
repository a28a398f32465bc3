package instrument

import (
	"go/ast"
	"go/types"
	"strings"

	"eightqueens/tools/internal/source"
)

// perElement gives, for the packages whose functions go through their first argument, the
// overhead of each element.
var perElement = map[string]int{"slices": 1, "strings": 1, "bytes": 1, "sort": 8, "maps": 8, "fmt": 30}

// findSizes returns the ends of the expressions whose size decides how long a call takes.
func findSizes(file *ast.File) (sites []Site) {
	for _, call := range source.All[*ast.CallExpr](file) {
		name := types.ExprString(call.Fun)
		pkg, _, isQualified := strings.Cut(name, ".")
		switch {
		case name == "make" && len(call.Args) > 1:
			size := call.Args[len(call.Args)-1]
			sites = append(sites, Site{Kind: sizeStart, at: size.Pos()}, Site{Kind: sizeEnd, at: size.End()})
		case isQualified && perElement[pkg] > 0 && len(call.Args) > 0 && isVariable(call.Args[0]):
			sites = append(sites, loadSites(call.Args[0], perElement[pkg])...)
		case name == "append" && call.Ellipsis.IsValid() && isVariable(call.Args[len(call.Args)-1]):
			sites = append(sites, loadSites(call.Args[len(call.Args)-1], perElement["slices"])...)
		}
	}
	return sites
}

func loadSites(load ast.Expr, overhead int) []Site {
	return []Site{{Kind: loadStart, at: load.Pos(), overhead: overhead}, {Kind: loadEnd, at: load.End()}}
}

// isVariable reports whether x looks like one, or like a part of one. So it is a single value with a type.
func isVariable(x ast.Expr) bool {
	switch x := x.(type) {
	case *ast.Ident:
		return x.Name != "nil"
	case *ast.SelectorExpr, *ast.IndexExpr, *ast.SliceExpr, *ast.StarExpr:
		return true
	case *ast.ParenExpr: // in a program of variants, this holds the choices for one
		call, ok := x.X.(*ast.CallExpr)
		if ok {
			_, ok = call.Fun.(*ast.FuncLit)
		}
		return ok
	}
	return false
}
