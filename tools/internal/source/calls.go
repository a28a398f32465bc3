package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A Func is a declared function or method, or a literal that is given a name.
type Func struct {
	Object types.Object
	Recv   *ast.FieldList // nil but for a method
	Type   *ast.FuncType
	Body   *ast.BlockStmt
	Calls  []*ast.CallExpr // its own, and those of the nameless literals in it
}

// Funcs returns the package's functions, in source order.
func (p *Package) Funcs() (funcs []*Func) {
	name := func(x ast.Expr, value ast.Expr) {
		if literal, ok := value.(*ast.FuncLit); ok && p.Referent(x) != nil {
			funcs = append(funcs, &Func{Object: p.Referent(x), Type: literal.Type, Body: literal.Body})
		}
	}
	for _, node := range All[ast.Node](p.Roots()...) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Body != nil && p.Defs[node.Name] != nil {
				funcs = append(funcs, &Func{Object: p.Defs[node.Name], Recv: node.Recv, Type: node.Type, Body: node.Body})
			}
		case *ast.AssignStmt:
			name(node.Lhs[0], node.Rhs[0])
		case *ast.ValueSpec:
			if len(node.Values) > 0 {
				name(node.Names[0], node.Values[0])
			}
		case *ast.CallExpr:
			if f := Holder(funcs, node); f != nil {
				f.Calls = append(f.Calls, node)
			}
		}
	}
	return funcs
}

// Holder returns the innermost of funcs whose body holds a node, or nil.
func Holder(funcs []*Func, node ast.Node) *Func {
	var inner *Func
	for _, f := range funcs {
		if SpanOf(f.Body).Holds(SpanOf(node)) && (inner == nil || f.Body.Pos() > inner.Body.Pos()) {
			inner = f
		}
	}
	return inner
}

// Referent returns what a name, a field or a method stands for, or nil.
func (p *Package) Referent(x ast.Expr) types.Object {
	switch x := ast.Unparen(x).(type) {
	case *ast.Ident:
		return p.ObjectOf(x)
	case *ast.SelectorExpr:
		return p.ObjectOf(x.Sel)
	}
	return nil
}

// Container returns the variable or field of which x is the whole or a part: grid for s.grid[r][c].
func (p *Package) Container(x ast.Expr) types.Object {
	switch x := ast.Unparen(x).(type) {
	case *ast.IndexExpr:
		return p.Container(x.X)
	case *ast.SliceExpr:
		return p.Container(x.X)
	case *ast.StarExpr:
		return p.Container(x.X)
	}
	return p.Referent(x)
}

// Owner returns the variable whose own memory holds x, or nil if a pointer, a slice or a map
// lies between: s for s.cells[3], if that is an array.
func (p *Package) Owner(x ast.Expr) types.Object {
	var outer ast.Expr
	switch x := ast.Unparen(x).(type) {
	case *ast.Ident:
		return p.ObjectOf(x)
	case *ast.IndexExpr:
		outer = x.X
	case *ast.SelectorExpr:
		outer = x.X
	}
	if outer == nil || p.TypeOf(outer) == nil {
		return nil
	}
	switch p.TypeOf(outer).Underlying().(type) {
	case *types.Struct, *types.Array:
		return p.Owner(outer)
	}
	return nil
}

// RecursiveCalls returns the calls that can lead back to the function that makes them, in source order.
func (p *Package) RecursiveCalls() (recursive []*ast.CallExpr) {
	funcs := p.Funcs()
	callees := map[types.Object][]types.Object{}
	for _, f := range funcs {
		for _, call := range f.Calls {
			callees[f.Object] = append(callees[f.Object], p.Referent(call.Fun))
		}
	}
	for _, f := range funcs {
		for _, call := range f.Calls {
			if leads(callees, p.Referent(call.Fun), f.Object, map[types.Object]bool{}) {
				recursive = append(recursive, call)
			}
		}
	}
	slices.SortFunc(recursive, func(a, b *ast.CallExpr) int { return int(a.Pos() - b.Pos()) })
	return recursive
}

func leads(callees map[types.Object][]types.Object, from, to types.Object, seen map[types.Object]bool) bool {
	if seen[from] {
		return false
	}
	seen[from] = true
	return from == to || slices.ContainsFunc(callees[from], func(next types.Object) bool { return leads(callees, next, to, seen) })
}

// Targets returns what a statement assigns to, but for what it declares.
func Targets(node ast.Node) []ast.Expr {
	switch s := node.(type) {
	case *ast.IncDecStmt:
		return []ast.Expr{s.X}
	case *ast.AssignStmt:
		if s.Tok != token.DEFINE {
			return s.Lhs
		}
	}
	return nil
}

// IsLastUse reports whether the function of s cannot come to a mention of a variable after it.
func (p *Package) IsLastUse(s ast.Node, variable types.Object, parents map[ast.Node]ast.Node) bool {
	later := func(name *ast.Ident) bool { return name.Pos() >= s.End() && p.Uses[name] == variable }
	for node := parents[s]; node != nil; node = parents[node] {
		switch node := node.(type) {
		case *ast.RangeStmt:
			return Between(node.Pos(), node.Body.Pos()).Contains(variable.Pos()) // each turn has its own
		case *ast.ForStmt, *ast.LabeledStmt:
			return false
		case *ast.FuncLit:
			return SpanOf(node).Contains(variable.Pos())
		case *ast.BlockStmt:
			if slices.ContainsFunc(All[*ast.Ident](node), later) {
				return false
			}
			if _, returns := node.List[len(node.List)-1].(*ast.ReturnStmt); returns {
				return true
			}
		}
	}
	return true
}

// Reachable returns the function with a name such as "Search.Next", and then those that it mentions.
func (p *Package) Reachable(name string) (funcs []*Func) {
	all := p.Funcs()
	for _, decl := range All[*ast.FuncDecl](p.Roots()...) {
		if FuncName(decl) == name && decl.Body != nil {
			funcs = append(funcs, Holder(all, decl.Body))
		}
	}
	for i := 0; i < len(funcs); i++ {
		for _, mention := range All[*ast.Ident](funcs[i].Body) {
			j := slices.IndexFunc(all, func(f *Func) bool { return f.Object == p.ObjectOf(mention) })
			if j >= 0 && !slices.Contains(funcs, all[j]) {
				funcs = append(funcs, all[j])
			}
		}
	}
	return funcs
}
