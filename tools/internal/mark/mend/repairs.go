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

var (
	wantedType  = lazy.Regexp(`as (\S+) value|mismatched types ((?:untyped )?\S+) and ((?:untyped )?\S+)\)`)
	asCondition = lazy.Regexp(`non-boolean condition|operator (!|&&|\|\|) not defined|mismatched types.* bool|as bool value`)
)

// repairs returns edits that may end a type error, the likeliest first: those
// made for it, and then the usual ones that lie near it.
func (ed *editor) repairs(e types.Error) []edit {
	node := ed.nodeAt(e.Pos)
	if name, ok := node.(*ast.Ident); ok && strings.Contains(e.Msg, "undefined") {
		ed.undefined(name)
	}
	ed.translate(e.Pos)
	if e.Msg == "missing return" {
		ed.lastReturn(node)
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
	made := ed.proposed
	for i := range made {
		made[i].cost -= 5
	}
	slices.SortStableFunc(made, func(a, b edit) int { return a.cost - b.cost })
	ed.proposed = nil
	lines := func(edit edit) int {
		apart := ed.Fset.Position(edit.patches[0].From).Line - ed.Fset.Position(e.Pos).Line
		return max(apart, -apart)
	}
	usual := slices.DeleteFunc(ed.propose(), func(edit edit) bool { return lines(edit) > 1 && !edit.wide || edit.cost > 3 })
	return slices.Concat(made, usual)
}

// lastReturn proposes the return that the function which ends at a node lacks.
func (ed *editor) lastReturn(node ast.Node) {
	gaps := ed.gaps(node)
	if len(gaps) == 0 {
		return
	}
	last := gaps[len(gaps)-1]
	for i, exit := range ed.exits(node, last.at) {
		p := last.insert(exit)
		ed.add(1+min(i, 2), p.Span, p.Text).note = noteReturn
	}
}

// undefined proposes what an unknown name may have been meant as.
func (ed *editor) undefined(name *ast.Ident) {
	for s, ok := around[*ast.AssignStmt](ed, name); ok; s, ok = around[*ast.AssignStmt](ed, s) {
		fn, isFunc := s.Rhs[0].(*ast.FuncLit)
		switch op := tokenAt(s.TokPos, s.Tok); {
		case s.Tok == token.DEFINE && isFunc && ed.textOf(s.Lhs[0]) == name.Name:
			ed.add(1, source.Between(s.Pos(), op.To), "var "+name.Name+" "+ed.textOf(fn.Type)+"\n"+ed.indent(s.Pos())+name.Name+" =").note = noteClosure
		case s.Tok == token.ASSIGN && slices.Contains(s.Lhs, ast.Expr(name)):
			ed.add(1, op, ":=").note = noteDeclare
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
		e := ed.rename(2+min(distance(other)/2, 2), unknown, other)
		if distance(other) <= len(name.Name)/3 {
			e.note = noteName
		}
	}
}

// convert proposes x in the form that an error asks for.
func (ed *editor) convert(x ast.Expr, e types.Error) {
	text, t := ed.operand(x, token.UnaryPrec), ed.TypeOf(x)
	if x, ok := x.(*ast.BinaryExpr); ok && as[*types.Slice](ed.TypeOf(x.X)) != nil && precedence(x) == token.EQL.Precedence() {
		operands := "(" + ed.textOf(x.X) + ", " + ed.textOf(x.Y) + ")"
		ed.add(2, source.SpanOf(x), "slices.Compare"+operands+" "+x.Op.String()+" 0").note = noteSlices
		if x.Op == token.EQL {
			ed.add(1, source.SpanOf(x), "slices.Equal"+operands).note = noteSlices
		}
	}
	for _, typ := range wantedTypes(e) {
		ed.conversion(x, typ)
	}
	for _, form := range []string{"&" + text, "*" + text, "(*" + text + ")"} {
		ed.add(4, source.SpanOf(x), form).note = notePointer
	}
	if pointer, ok := x.(*ast.StarExpr); ok && ed.text[x.Pos()-1] != '*' { // a ** b is meant as a power
		ed.add(3, source.SpanOf(x), ed.textOf(pointer.X)).note = notePointer
	}
	if _, isArgument := ed.parents[x].(*ast.CallExpr); isArgument {
		ed.add(3, source.SpanOf(x), text+"...").note = goWants("To append all the elements of a slice, write ... after it.")
	}
	for _, form := range []string{text + "[:]", text + "()", "[]int{" + text + "}", text + "[0]"} {
		ed.add(4, source.SpanOf(x), form)
	}
	if t != nil && !is(t, types.IsBoolean) && asCondition().MatchString(e.Msg) {
		ed.comparison(x, t)
	}
}

// wantedTypes returns those that an error names.
func wantedTypes(e types.Error) []string {
	match := wantedType().FindStringSubmatch(e.Msg)
	if match == nil {
		return nil
	}
	return slices.DeleteFunc(match[1:], func(typ string) bool { return typ == "" })
}

// conversion proposes x as a value of another type.
func (ed *editor) conversion(x ast.Expr, typ string) {
	if ed.TypeOf(x) == nil {
		return
	}
	typ = strings.TrimPrefix(typ, "untyped ")
	from := ed.typeText(ed.TypeOf(x))
	isText := func(typ string) bool {
		return slices.Contains([]string{"byte", "uint8", "rune", "int32", "string", "[]byte"}, typ)
	}
	switch {
	case typ == "string" && from == "int":
		ed.add(2, source.SpanOf(x), "strconv.Itoa("+ed.textOf(x)+")").note = goWants("A number is not a string. strconv.Itoa writes its digits.")
	case isText(typ) && isText(from):
		ed.add(2, source.SpanOf(x), typ+"("+ed.textOf(x)+")").note = noteCharacter
	default:
		ed.add(2+btoi(typ == "int"), source.SpanOf(x), typ+"("+ed.textOf(x)+")").note = noteConvert
	}
}

// comparison proposes the test that other languages make of a value in a condition.
func (ed *editor) comparison(x ast.Expr, t types.Type) {
	text, whole, op := "len("+ed.textOf(x)+")", x, " > 0"
	if is(t, types.IsNumeric) {
		text = ed.operand(x, token.ADD.Precedence())
		op = " != 0"
	}
	if not, ok := ed.parents[x].(*ast.UnaryExpr); ok && not.Op == token.NOT {
		whole = not
		op = " == 0"
	}
	ed.replace(1, whole, text+op, token.EQL.Precedence()).note = noteCondition
}

// recount proposes one more or one fewer in the list around a node.
func (ed *editor) recount(node ast.Node) {
	vary := func(list []ast.Expr, more []string) {
		for i, x := range list {
			for _, text := range more {
				e := ed.add(3, source.SpanOf(x), ed.textOf(x)+", "+text)
				if text == "_" {
					e.note = noteCount
				}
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
				ed.rename(1, ed.mentions(decl.Name.Name, ed.Roots()...), name).note = noteCapital
			}
		}
	}
	return ed.proposed
}
