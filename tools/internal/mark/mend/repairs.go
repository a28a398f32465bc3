package mend

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/source"
)

// blockingErrors returns the type errors that keep the code from being combined with edits.
func (ed *editor) blockingErrors() []types.Error {
	return slices.DeleteFunc(slices.Clone(ed.Errors), func(e types.Error) bool {
		return isUnusedImport(e) || isUnusedVariable(e) || ed.missingImport(e) != "" || strings.HasPrefix(e.Msg, "\t")
	})
}

var wantedType = lazy.Regexp(`as (\S+) value|mismatched types (\S+) and (\S+)\)`)

// repairs returns edits that may end a type error, the likeliest first: those
// made for it, and then the usual ones that lie near it.
func (ed *editor) repairs(e types.Error) []edit {
	node := ed.nodeAt(e.Pos)
	if name, ok := node.(*ast.Ident); ok && strings.Contains(e.Msg, "undefined") {
		ed.undefined(name)
	}
	line := node
	if s, ok := around[ast.Stmt](ed, node); ok {
		line = s
	}
	for _, x := range source.All[ast.Expr](line) {
		if ed.line(x.Pos()) == ed.line(e.Pos) && !ed.isName(x) {
			ed.convert(x, e)
		}
	}
	ed.recount(node)
	made := len(ed.proposed)
	for i := range ed.proposed {
		ed.proposed[i].cost -= 5
	}
	lines := func(edit edit) int {
		apart := ed.Fset.Position(edit.patches[0].From).Line - ed.Fset.Position(e.Pos).Line
		return max(apart, -apart)
	}
	edits := ed.propose()
	usual := slices.DeleteFunc(edits[made:], func(edit edit) bool { return lines(edit) > 1 && !edit.wide || edit.cost > 3 })
	return slices.Concat(edits[:made], usual)
}

// undefined proposes what an unknown name may have been meant as.
func (ed *editor) undefined(name *ast.Ident) {
	for s, ok := around[*ast.AssignStmt](ed, name); ok; s, ok = around[*ast.AssignStmt](ed, s) {
		fn, isFunc := s.Rhs[0].(*ast.FuncLit)
		switch op := tokenAt(s.TokPos, s.Tok); {
		case s.Tok == token.DEFINE && isFunc && ed.textOf(s.Lhs[0]) == name.Name:
			ed.add(1, source.Between(s.Pos(), op.To), "var "+name.Name+" "+ed.textOf(fn.Type)+"\n"+ed.indent(s.Pos())+name.Name+" =").note = noteClosure
		case s.Tok == token.ASSIGN && slices.Contains(s.Lhs, ast.Expr(name)):
			ed.add(1, op, ":=")
		}
	}
	for _, e := range ed.Errors {
		if unused, ok := ed.nodeAt(e.Pos).(*ast.Ident); ok && isUnusedVariable(e) && unused.Name != name.Name {
			ed.add(3, source.SpanOf(unused), name.Name)
		}
	}

	var names []string
	if selector, ok := ed.parents[name].(*ast.SelectorExpr); ok && selector.Sel == name {
		for _, member := range ed.members(selector.X) {
			names = append(names, member.Name())
		}
		if name.Name == "length" || name.Name == "Len" {
			ed.add(1, source.SpanOf(selector), "len("+ed.textOf(selector.X)+")")
		}
	} else {
		for _, v := range ed.values(name.Pos()) {
			names = append(names, v.text)
		}
		names = slices.Concat(names, ed.lengths(name.Pos()), []string{"true", "false", "nil", "len", "append"})
		for _, l := range course.Lessons() {
			if slices.ContainsFunc(l.API().Funcs, func(f course.Func) bool { return f.Name == name.Name }) {
				names = append(names, l.Package()+"."+name.Name)
			}
		}
	}
	distance := func(other string) int {
		return levenshtein.ComputeDistance(strings.ToLower(name.Name), strings.ToLower(other[strings.LastIndex(other, ".")+1:]))
	}
	slices.SortStableFunc(names, func(a, b string) int { return distance(a) - distance(b) })
	unknown := slices.DeleteFunc(ed.mentions(name.Name, ed.Roots()...), func(other *ast.Ident) bool { return ed.ObjectOf(other) != nil })
	for _, other := range first(16*min(len(unknown), 1), names) {
		ed.rename(2+min(distance(other)/2, 2), unknown, other)
	}
}

// convert proposes x in the form that an error asks for.
func (ed *editor) convert(x ast.Expr, e types.Error) {
	text := ed.operand(x, token.UnaryPrec)
	if call, ok := x.(*ast.CallExpr); ok && len(call.Args) == 1 && strings.HasSuffix(strings.ToLower(ed.textOf(call.Fun)), "abs") {
		ed.add(2, source.SpanOf(x), "max("+ed.textOf(call.Args[0])+", -"+ed.operand(call.Args[0], token.UnaryPrec)+")")
	}
	if x, ok := x.(*ast.BinaryExpr); ok && as[*types.Slice](ed.TypeOf(x.X)) != nil {
		operands := "(" + ed.textOf(x.X) + ", " + ed.textOf(x.Y) + ")"
		ed.add(2, source.SpanOf(x), "slices.Compare"+operands+" "+x.Op.String()+" 0")
		if x.Op == token.EQL {
			ed.add(1, source.SpanOf(x), "slices.Equal"+operands)
		}
	}
	if match := wantedType().FindStringSubmatch(e.Msg); match != nil {
		for _, typ := range slices.DeleteFunc(match[1:], func(typ string) bool { return typ == "" }) {
			ed.add(2+btoi(typ == "int"), source.SpanOf(x), typ+"("+ed.textOf(x)+")")
		}
	}
	for _, form := range []string{"&" + text, "*" + text, "(*" + text + ")", text + "[:]", text + "...", text + "()", "[]int{" + text + "}", text + "[0]"} {
		ed.add(4, source.SpanOf(x), form)
	}
	if pointer, ok := x.(*ast.StarExpr); ok {
		ed.add(3, source.SpanOf(x), ed.textOf(pointer.X))
	}
	ed.extend(3, x, token.NEQ, "0")
	ed.extend(4, x, token.EQL, "0")
}

// recount proposes one more or one fewer in the list around a node.
func (ed *editor) recount(node ast.Node) {
	vary := func(list []ast.Expr, more []string) {
		for i, x := range list {
			for _, text := range more {
				ed.add(3, source.SpanOf(x), ed.textOf(x)+", "+text)
				if i == 0 {
					ed.add(3, source.SpanOf(x), text+", "+ed.textOf(x))
				}
			}
			if i > 0 {
				ed.add(3, source.Between(list[i-1].Pos(), x.End()), ed.textOf(list[i-1]))
				ed.add(3, source.Between(list[i-1].Pos(), x.End()), ed.textOf(x))
			}
		}
	}
	for ; node != nil; node = ed.parents[node] {
		var names []string
		for _, v := range first(10, ed.values(node.Pos())) {
			names = append(names, v.text)
		}
		switch node := node.(type) {
		case *ast.CallExpr:
			vary(node.Args, append(names, "0", "nil"))
		case *ast.ReturnStmt:
			vary(node.Results, append(names, "true", "false", "nil"))
			return
		case *ast.AssignStmt:
			vary(node.Lhs, []string{"_"})
			return
		case *ast.LabeledStmt:
			ed.add(3, source.Between(node.Pos(), node.Colon+1), "")
			return
		case ast.Stmt:
			return
		}
	}
}

// unused returns the edits that do away with a variable that nothing uses.
func (ed *editor) unused(e types.Error) []edit {
	ed.proposed = nil
	name := ed.nodeAt(e.Pos)
	s, _ := around[ast.Stmt](ed, name)
	switch loop, isRange := s.(*ast.RangeStmt); {
	case isRange && loop.Value == name && ed.textOf(loop.Key) != "_":
		ed.add(1, source.Between(loop.Key.End(), name.End()), "")
	case isRange && (loop.Value == nil || ed.textOf(loop.Key) == "_"):
		ed.add(1, source.Between(loop.Key.Pos(), loop.Range), "")
	case !isRange && s != nil && !strings.Contains(strings.Split(ed.textOf(s), "=")[0], ","):
		ed.add(1, source.SpanOf(s), "")
		ed.add(2, source.Between(s.Pos(), s.End()), "_ = "+ed.textOf(s)[strings.Index(ed.textOf(s), "=")+1:])
	default:
		ed.add(1, source.SpanOf(name), "_")
	}
	for i := range ed.proposed {
		ed.proposed[i].note = noteUnused
	}
	return ed.proposed
}

// misnamed returns the edits that give a function the capital that the lesson asks for.
func (ed *editor) misnamed(api course.API) []edit {
	ed.proposed = nil
	for _, want := range api.Funcs {
		for _, decl := range source.All[*ast.FuncDecl](ed.Roots()...) {
			if name := want.Decl.Name.Name; decl.Name.Name != name && strings.EqualFold(decl.Name.Name, name) && ed.mentions(name, ed.Roots()...) == nil {
				ed.rename(1, ed.mentions(decl.Name.Name, ed.Roots()...), name)
			}
		}
	}
	return ed.proposed
}
