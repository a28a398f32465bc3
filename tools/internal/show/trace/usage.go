package trace

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// Usage is how the source uses its variables and fields. They go by name, since
// a search hands the same state from one function to the next.
type usage struct {
	bits     map[string]bool // it is a mask
	indexed  map[string]bool
	built    map[string]bool // it is changed in part, or from what it held
	replaced map[string]bool // it is set anew or counted up, as a best score or a counter is
	memo     map[string]bool // a function returns what it looks up there
}

func newUsage() usage {
	return usage{map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}}
}

// isResult reports whether a variable is one that a search has no cause to put back.
func (u usage) isResult(name string) bool {
	return u.replaced[name] && !u.built[name] || u.memo[name]
}

// observe learns from one node in the function f.
func (u usage) observe(src typedFiles, f *function, node ast.Node, parents []ast.Node) {
	f.effects = f.effects || hasEffect(src, node)
	switch node := node.(type) {
	case *ast.BinaryExpr:
		if bitwise(node.Op) {
			u.bits[last(node.X)] = true
			u.bits[last(node.Y)] = u.bits[last(node.Y)] || node.Op != token.SHL && node.Op != token.SHR
		}
	case *ast.IncDecStmt:
		u.write(node.X, node.Tok == token.DEC)
	case *ast.AssignStmt:
		for i, target := range node.Lhs {
			u.assign(node.Tok, target, ast.Unparen(node.Rhs[min(i, len(node.Rhs)-1)]))
		}
	case *ast.ReturnStmt:
		if f.recursive && len(node.Results) > 0 {
			u.memo[lookedUp(node.Results[0], parents)] = true
		}
	case *ast.Ident:
		if holdsData(src.Uses[node]) && consults(src, node, parents) {
			f.consults[node.Name] = true
		}
	}
}

// hasEffect reports whether a node reaches beyond the variables, which a trace can compare.
func hasEffect(src typedFiles, node ast.Node) bool {
	switch node := node.(type) {
	case *ast.SendStmt, *ast.GoStmt:
		return true
	case *ast.UnaryExpr:
		return node.Op == token.ARROW
	case *ast.Ident:
		switch callee := src.Uses[node].(type) {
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
// come from the head of an if around it.
func lookedUp(result ast.Expr, parents []ast.Node) string {
	for _, parent := range parents {
		if test, ok := parent.(*ast.IfStmt); ok {
			if init, ok := test.Init.(*ast.AssignStmt); ok && last(init.Lhs[0]) == types.ExprString(result) {
				result = init.Rhs[0]
			}
		}
	}
	if _, element := result.(*ast.IndexExpr); !element {
		return ""
	}
	return last(result)
}

func last(x ast.Expr) string {
	name, _ := path(x)
	return lastName(name)
}

func bitwise(op token.Token) bool {
	return slices.Contains([]string{"&", "|", "^", "&^", "<<", ">>"}, strings.TrimSuffix(op.String(), "="))
}

func (u usage) assign(op token.Token, target, value ast.Expr) {
	sum, _ := value.(*ast.BinaryExpr)
	if bitwise(op) || sum != nil && bitwise(sum.Op) {
		u.bits[last(target)] = true
	}
	call, _ := value.(*ast.CallExpr)
	fromItself := false
	for node := range ast.Preorder(value) {
		name, _ := node.(*ast.Ident)
		fromItself = fromItself || name != nil && name.Name == last(target)
	}
	switch {
	case op == token.DEFINE:
	case call != nil && (op == token.ADD_ASSIGN && last(call.Fun) != "string" || last(call.Fun) == "max" || last(call.Fun) == "min"):
		u.write(target, false)
	case op == token.ADD_ASSIGN && types.ExprString(value) == "1":
		u.write(target, false)
	default:
		u.write(target, op != token.ASSIGN || fromItself)
	}
}

func (u usage) write(target ast.Expr, builds bool) {
	if _, level := path(target); builds || level > 0 {
		u.built[last(target)] = true
	} else {
		u.replaced[last(target)] = true
	}
}

// consults reports whether this use of a variable can steer the code. To write it,
// add to it or hand it on under the same name cannot.
func consults(src typedFiles, name *ast.Ident, parents []ast.Node) bool {
	var whole ast.Expr = name
	for _, parent := range slices.Backward(parents) {
		switch parent := parent.(type) {
		case *ast.AssignStmt:
			return !slices.Contains(parent.Lhs, whole)
		case *ast.IncDecStmt:
			return false
		case *ast.CallExpr:
			i, callee := slices.Index(parent.Args, whole), last(parent.Fun)
			fn, _ := src.TypeOf(parent.Fun).(*types.Signature)
			handedOn := i >= 0 && fn != nil && i < fn.Params().Len() && fn.Params().At(i).Name() == name.Name && fn.Params().At(i).Pkg() == src.Types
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
