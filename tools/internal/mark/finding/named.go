package finding

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/mark/mend"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/judge"
)

// named gives its line to the cause that the judge has named.
func (c *code) named() []Finding {
	f := c.failure
	switch {
	case c.Package == nil && c.Failure().Refused():
		return c.refusal()
	case f.At.Line > 0:
		return At(c.Work.Files, f.At, cmp.Or(f.Mistake, "failure"), cmp.Or(onLine[f.Mistake], "This is the line that the failure is about."))
	case c.Package == nil || len(c.funcs) == 0:
		return nil
	case f.Unwritten:
		return c.at(c.funcs[0].Type, "unwritten", "%s is still as it was in the stub.", f.Func)
	case f.Mistake == "mutates-input":
		return c.inputWrite()
	case f.Mistake == "stale-state":
		return c.staleVariable()
	case f.Mistake == "aliasing":
		return c.keptSlice()
	case f.Mistake == "undo":
		return slices.Concat(c.lastingMarks(), c.wayBack())
	case judge.OfMethod(f.Mistake):
		return c.searchLine()
	}
	return nil
}

// onLine words the line that a failure has of itself.
var onLine = map[string]string{
	"panic":             "This is the line that panicked.",
	"endless-loop":      "This loop was still turning when the call was stopped.",
	"endless-recursion": "This call is made again and again.",
	"deadlock":          "This is where it waits.",
	"no-pruning":        "This is where the search was when it was stopped.",
	"data-race":         "Two goroutines can be on this line at once.",
	"uses-recursion":    "This function calls itself.",
}

// refusal words a compile error that no small edit removes.
func (c *code) refusal() []Finding {
	found := At(c.Work.Files, c.failure.At, mend.Compile, "")
	for i := range found {
		found[i].Text = cmp.Or(mend.Habit(found[i].Code), "This is the first line that Go refuses. Mend it first: one error often causes others.")
	}
	return found
}

// inputWrite finds the statement that changes the memory of an argument.
func (c *code) inputWrite() []Finding {
	shared := c.sharers()
	for _, node := range all[ast.Node](c) {
		if slices.ContainsFunc(c.written(node), func(x ast.Expr) bool { return shared[c.Container(x)] }) && c.runs(node) {
			return c.at(node, "mutates-input", "This writes to memory that came from the caller.")
		}
	}
	return nil
}

// inPlace matches the functions that write to their first argument.
var inPlace = lazy.Regexp(`^(copy|clear|delete|append|sort\.(Ints|Strings|Float64s|Slice|SliceStable|IntSlice|StringSlice)|slices\.(Sort|SortFunc|SortStableFunc|Reverse|Delete|DeleteFunc|Insert|Compact))$`)

// written returns the slices and maps whose elements a node may change.
func (c *code) written(node ast.Node) []ast.Expr {
	if call, ok := node.(*ast.CallExpr); ok && len(call.Args) > 0 && inPlace().MatchString(types.ExprString(call.Fun)) {
		return call.Args[:1]
	}
	return slices.DeleteFunc(slices.Clone(source.Targets(node)), func(x ast.Expr) bool {
		_, isElement := x.(*ast.IndexExpr)
		return !isElement
	})
}

// sharers returns the parameters of the function that fails, and the variables and fields that are only ever given their memory.
func (c *code) sharers() map[types.Object]bool {
	shared, copied := map[types.Object]bool{}, map[types.Object]bool{}
	for v := range c.funcs[0].Object.Type().(*types.Signature).Params().Variables() {
		shared[v] = true
	}
	for range 3 { // a chain of so many names
		for _, node := range all[ast.Node](c) {
			for to, from := range c.flows(node) {
				shared[to] = shared[to] || shared[c.Container(from)]
				call, isCall := from.(*ast.CallExpr)
				copied[to] = copied[to] || isCall && !inPlace().MatchString(types.ExprString(call.Fun))
			}
		}
	}
	maps.DeleteFunc(shared, func(v types.Object, _ bool) bool { return v == nil || copied[v] })
	return shared
}

// flows returns the value that a node gives to each variable, field or parameter.
func (c *code) flows(node ast.Node) map[types.Object]ast.Expr {
	flows := map[types.Object]ast.Expr{}
	switch node := node.(type) {
	case *ast.AssignStmt:
		for i, x := range node.Rhs {
			flows[c.Referent(node.Lhs[i])] = x
		}
	case *ast.KeyValueExpr:
		flows[c.Referent(node.Key)] = node.Value
	case *ast.CallExpr:
		for _, f := range c.funcs {
			var params []*ast.Ident
			for _, field := range f.Type.Params.List {
				params = append(params, field.Names...)
			}
			for i := 0; f.Object == c.Referent(node.Fun) && i < min(len(params), len(node.Args)); i++ {
				flows[c.Defs[params[i]]] = node.Args[i]
			}
		}
	}
	return flows
}

// staleVariable finds a package variable that the failing function changes, and never sets afresh.
func (c *code) staleVariable() []Finding {
	var changed []types.Object
	reset := map[types.Object]bool{}
	for _, s := range all[ast.Stmt](c) {
		for _, target := range source.Targets(s) {
			v := c.Container(target)
			if v == nil || v.Parent() != c.Types.Scope() {
				continue
			}
			changed = append(changed, v)
			assignment, ok := s.(*ast.AssignStmt)
			reset[v] = reset[v] || ok && assignment.Tok == token.ASSIGN && c.Referent(target) == v && !c.mentions(assignment.Rhs[0], v, token.NoPos)
		}
	}
	for _, v := range changed {
		if !reset[v] {
			return c.at(&ast.Ident{NamePos: v.Pos()}, "stale-state", "`%s` keeps its value from one call of %s to the next, and nothing sets it afresh.", v.Name(), c.failure.Func)
		}
	}
	return nil
}

// keptSlice finds where a slice is added to a list of them with no copy.
func (c *code) keptSlice() []Finding {
	for _, call := range all[*ast.CallExpr](c) {
		if types.ExprString(call.Fun) != "append" || len(call.Args) != 2 || call.Ellipsis.IsValid() {
			continue
		}
		_, isSlice := c.TypeOf(call.Args[1]).Underlying().(*types.Slice)
		if isSlice && c.Container(call.Args[1]) != nil && c.runs(call) {
			return c.at(call, mend.SharedMemory, "This keeps `%s` itself, and makes no copy of its elements.", types.ExprString(call.Args[1]))
		}
	}
	return nil
}

// searchLine finds where the search is done, when that is not the way that is asked for.
func (c *code) searchLine() []Finding {
	mistake := c.failure.Mistake
	for _, call := range all[*ast.CallExpr](c) {
		f, isFunc := c.Referent(call.Fun).(*types.Func)
		if !isFunc || f.Pkg() == nil {
			continue
		}
		imported := strings.HasPrefix(f.Pkg().Path(), "eightqueens/") && f.Signature().Results().String() != "(bool)"
		other := f.Pkg() == c.Types && f.Exported() && f != c.funcs[0].Object
		if len(c.recursive) == 0 && (imported || other) {
			return c.at(call, mistake, "The search is done by this call, which comes back only when that is over.")
		}
	}
	if len(c.recursive) > 0 && mistake != "no-recursion" {
		return c.at(c.recursive[0], mistake, "This is where the search goes deeper.")
	}
	if loops := all[*ast.ForStmt](c); loops != nil {
		return c.at(loops[0], mistake, "The search runs in a loop.")
	}
	return nil
}

// likely returns a block that the failing call enters, and no small call that is right.
func (c *code) likely() []Finding {
	if c.Package == nil || c.Suite == nil || c.failure.Request == nil || c.err != nil {
		return nil
	}
	survey, err := c.Survey()
	if err != nil {
		c.err = err
		return nil
	}
	requests := []wire.Call{*c.failure.Request}
	probes := slices.DeleteFunc(slices.Clone(survey.Probes), func(p judge.Probe) bool { return p.Func != c.failure.Func })
	for _, probe := range probes {
		requests = append(requests, probe.Request)
	}
	seen, err := judge.Observe(c.ctx, c.Program, requests)
	if err != nil {
		c.err = err
		return nil
	}
	suspects, right := c.blocks(seen[0]), 0
	for i, o := range seen[1:] {
		if o.Whole && o.Returned && o.Answer == probes[i].Answer {
			right++
			for at := range c.blocks(o) {
				delete(suspects, at)
			}
		}
	}
	if right < 2 || len(suspects) == 0 {
		return nil
	}
	at := slices.MinFunc(slices.Collect(maps.Keys(suspects)), func(a, b source.Position) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return At(c.Work.Files, at, "failing-only", fmt.Sprintf("The call that fails goes in here. Of %d small calls that your code gets right, none does.", right))
}
