package search

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/show/target"
	"eightqueens/tools/internal/source"
)

// Usage is how the source uses its variables and fields. They go by name, since
// a search hands the same state from one function to the next.
type Usage struct {
	Masks map[string]bool
	Memos map[string]bool // a function returns what it looks up there

	built    map[string]bool // it is changed in part, or from what it held
	replaced map[string]bool // it is set anew or counted up, as a best score or a counter is
}

func newUsage() Usage {
	return Usage{map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}}
}

// IsResult reports whether a variable is one that a search has no cause to put back.
func (u Usage) IsResult(name string) bool {
	return u.replaced[name] && !u.built[name] || u.Memos[name]
}

// Gathering returns the names of what a search writes but is not steered by: its results,
// counters and memos.
func (s *Search) Gathering() (names []string) {
	consulted := s.Consulted()
	for _, written := range []map[string]bool{s.built, s.replaced} {
		for name := range written {
			if !consulted[name] || s.Memos[name] {
				names = append(names, name)
			}
		}
	}
	return names
}

// observe learns from one node in the function f.
func (s *Search) observe(f *Func, node ast.Node, parents []ast.Node) {
	if f == nil {
		return
	}
	f.Effects = f.Effects || hasEffect(s.program, node)
	switch node := node.(type) {
	case *ast.BinaryExpr:
		if bitwise(node.Op) {
			s.Masks[last(node.X)] = true
			s.Masks[last(node.Y)] = s.Masks[last(node.Y)] || node.Op != token.SHL && node.Op != token.SHR
		}
	case *ast.IncDecStmt:
		s.write(node.X, node.Tok == token.DEC)
	case *ast.AssignStmt:
		for i, variable := range node.Lhs {
			s.assign(node.Tok, variable, ast.Unparen(node.Rhs[min(i, len(node.Rhs)-1)]))
		}
	case *ast.ReturnStmt:
		if f.Recursive && len(node.Results) > 0 {
			s.Memos[lookedUp(f, node.Results[0], parents)] = true
		}
	case *ast.Ident:
		if target.HoldsData(s.program.Uses[node]) && consults(s.program, node, parents) {
			f.Consults[node.Name] = true
		}
	}
}

// hasEffect reports whether a node reaches beyond the variables, which a trace can compare.
func hasEffect(p *target.Program, node ast.Node) bool {
	switch node := node.(type) {
	case *ast.SendStmt, *ast.GoStmt:
		return true
	case *ast.UnaryExpr:
		return node.Op == token.ARROW
	case *ast.Ident:
		switch callee := p.Uses[node].(type) {
		case *types.Builtin:
			return strings.HasPrefix(callee.Name(), "print")
		case *types.Func:
			return callee.Pkg() != nil && reachesOut(callee.Pkg().Name(), callee.Name())
		}
	}
	return false
}

func reachesOut(pkg, function string) bool {
	if pkg == "fmt" {
		return strings.HasPrefix(function, "Print") || strings.HasPrefix(function, "Fprint")
	}
	return slices.Contains([]string{"io", "log", "rand", "time"}, pkg)
}

// lookedUp returns the variable of which a result is an element, if any. The result may
// come from the head of an if around it, or from a "v, ok := m[key]" anywhere in f.
func lookedUp(f *Func, result ast.Expr, parents []ast.Node) string {
	for _, assign := range source.All[*ast.AssignStmt](f.Body) {
		heads := func(parent ast.Node) bool {
			test, ok := parent.(*ast.IfStmt)
			return ok && test.Init == assign
		}
		if last(assign.Lhs[0]) == types.ExprString(result) && (len(assign.Lhs) > len(assign.Rhs) || slices.ContainsFunc(parents, heads)) {
			result = assign.Rhs[0]
		}
	}
	if _, element := result.(*ast.IndexExpr); !element {
		return ""
	}
	return last(result)
}

func last(x ast.Expr) string {
	name, _ := Path(x)
	return LastName(name)
}

func bitwise(op token.Token) bool {
	return slices.Contains([]string{"&", "|", "^", "&^", "<<", ">>"}, strings.TrimSuffix(op.String(), "="))
}

func (u Usage) assign(op token.Token, variable, value ast.Expr) {
	sum, _ := value.(*ast.BinaryExpr)
	if bitwise(op) || sum != nil && bitwise(sum.Op) {
		u.Masks[last(variable)] = true
	}
	call, _ := value.(*ast.CallExpr)
	fromItself := false
	for node := range ast.Preorder(value) {
		name, _ := node.(*ast.Ident)
		fromItself = fromItself || name != nil && name.Name == last(variable)
	}
	switch {
	case op == token.DEFINE:
	case call != nil && (op == token.ADD_ASSIGN && last(call.Fun) != "string" || last(call.Fun) == "max" || last(call.Fun) == "min"):
		u.write(variable, false)
	case op == token.ADD_ASSIGN && types.ExprString(value) == "1":
		u.write(variable, false)
	default:
		u.write(variable, op != token.ASSIGN || fromItself)
	}
}

func (u Usage) write(variable ast.Expr, builds bool) {
	if _, level := Path(variable); builds || level > 0 {
		u.built[last(variable)] = true
	} else {
		u.replaced[last(variable)] = true
	}
}

// consults reports whether this use of a variable can steer the code. To write it,
// add to it or hand it on under the same name cannot.
func consults(p *target.Program, name *ast.Ident, parents []ast.Node) bool {
	var whole ast.Expr = name
	for _, parent := range slices.Backward(parents) {
		switch parent := parent.(type) {
		case *ast.AssignStmt:
			return !slices.Contains(parent.Lhs, whole)
		case *ast.IncDecStmt:
			return false
		case *ast.CallExpr:
			i, callee := slices.Index(parent.Args, whole), last(parent.Fun)
			fn, _ := p.TypeOf(parent.Fun).(*types.Signature)
			handedOn := i >= 0 && fn != nil && i < fn.Params().Len() && fn.Params().At(i).Name() == name.Name && p.Owns(fn.Params().At(i).Pkg())
			return !handedOn && (i > 0 || !strings.HasPrefix(callee, "Write") && !strings.HasPrefix(callee, "Fprint") && !growsItself(parent, parents, name.Name))
		case *ast.IndexExpr:
			if parent.Index == whole {
				return true
			}
			whole = parent
		case *ast.SelectorExpr, *ast.StarExpr, *ast.ParenExpr, *ast.UnaryExpr:
			whole = parent.(ast.Expr)
		default:
			return true
		}
	}
	return true
}

// growsItself reports whether call is the append in "name = append(name, ...)".
func growsItself(call *ast.CallExpr, parents []ast.Node, name string) bool {
	assign, ok := parents[slices.Index(parents, ast.Node(call))-1].(*ast.AssignStmt)
	return ok && last(call.Fun) == "append" && last(assign.Lhs[0]) == name
}

// Path returns the variable or field that x is a part of, such as "s.grid", and how
// many indexes lead from that to x.
func Path(x ast.Expr) (name string, level int) {
	switch x := x.(type) {
	case *ast.Ident:
		return x.Name, 0
	case *ast.ParenExpr:
		return Path(x.X)
	case *ast.StarExpr:
		return Path(x.X)
	case *ast.SelectorExpr:
		owner, _ := Path(x.X)
		return owner + "." + x.Sel.Name, 0
	case *ast.IndexExpr:
		name, level = Path(x.X)
		return name, level + 1
	}
	return "", 0
}

// LastName returns "grid" for "s.grid".
func LastName(name string) string { return name[strings.LastIndex(name, ".")+1:] }
