package mend

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
)

// smallLines is the most lines that a statement may have, to be dropped.
const smallLines = 4

// statement proposes what s could have been, and where else it could have stood.
func (ed *editor) statement(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.AssignStmt:
		ed.assignment(s)
	case *ast.IncDecStmt:
		ed.add(1, tokenAt(s.TokPos, s.Tok), opposite[s.Tok])
		for _, name := range ed.named(s.Pos(), ed.TypeOf(s.X)) {
			ed.add(4, source.SpanOf(s), ed.textOf(s.X)+" += "+name)
		}
		for _, constant := range ed.constants(ed.TypeOf(s.X)) {
			ed.add(4, source.SpanOf(s), ed.textOf(s.X)+" = "+constant)
		}
	case *ast.ExprStmt:
		ed.result(s, s.X)
		ed.add(3, source.SpanOf(s), "go "+ed.textOf(s))
		ed.add(4, source.SpanOf(s), "defer "+ed.textOf(s))
	case *ast.DeferStmt:
		ed.add(2, source.SpanOf(s), ed.textOf(s.Call))
	case *ast.GoStmt:
		ed.add(3, source.SpanOf(s), ed.textOf(s.Call))
	case *ast.BranchStmt, *ast.ReturnStmt:
		for _, exit := range ed.exits(s, s.Pos()) {
			ed.add(1+btoi(strings.HasPrefix(exit, "return ")), source.SpanOf(s), exit)
		}
		if s, ok := s.(*ast.ReturnStmt); ok && len(s.Results) == 1 {
			ed.result(s, s.Results[0])
			ed.joins(s.Results[0], ed.TypeOf(s.Results[0]), first(3, ed.named(s.Pos(), ed.TypeOf(s.Results[0]))))
		}
	case *ast.IfStmt:
		ed.branch(s)
	case *ast.ForStmt:
		ed.advance(s)
		ed.reverse(s)
	case *ast.RangeStmt:
		ed.ranging(s)
	}
	if slices.Contains(statements(ed.parents[s]), s) {
		if strings.Count(ed.textOf(s), "\n") < smallLines {
			e := ed.add(2, source.SpanOf(s), "")
			e.wide = declares(s)
			e.removes = source.SpanOf(s)
			if ed.recalls(s) {
				e.note = noteMemo
			}
		}
		ed.moves(s)
	}
}

// recalls reports whether s returns what a recursive function has stored after it explored.
func (ed *editor) recalls(s ast.Stmt) bool {
	test, isIf := s.(*ast.IfStmt)
	body, _ := ed.function(s)
	if !isIf || !ed.explores(body) || len(source.All[*ast.ReturnStmt](test.Body)) == 0 {
		return false
	}
	isRead := func(target ast.Expr) bool {
		return slices.ContainsFunc(source.All[*ast.IndexExpr](s), func(entry *ast.IndexExpr) bool {
			return entry.Pos() < test.Body.Pos() && ed.textOf(entry) == ed.textOf(target)
		})
	}
	stored := false
	for _, store := range source.All[*ast.AssignStmt](body) {
		if !slices.ContainsFunc(store.Lhs, isRead) {
			continue
		}
		if !slices.ContainsFunc(ed.recursive, func(call *ast.CallExpr) bool { return s.End() < call.Pos() && call.End() <= store.End() }) {
			return false // it is a mark
		}
		stored = true
	}
	return stored
}

// statements returns the list that a block or a case holds.
func statements(node ast.Node) []ast.Stmt {
	switch node := node.(type) {
	case *ast.BlockStmt:
		if len(node.List) > 0 && isClause(node.List[0]) {
			return nil
		}
		return node.List
	case *ast.CaseClause:
		return node.Body
	case *ast.CommClause:
		return node.Body
	}
	return nil
}

func isClause(s ast.Stmt) bool {
	_, isCase := s.(*ast.CaseClause)
	_, isComm := s.(*ast.CommClause)
	return isCase || isComm
}

// declares reports whether s gives the rest of its block a name.
func declares(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.DeclStmt, *ast.LabeledStmt:
		return true
	case *ast.AssignStmt:
		return s.Tok == token.DEFINE
	}
	return false
}

func (ed *editor) assignment(s *ast.AssignStmt) {
	op, t := tokenAt(s.TokPos, s.Tok), ed.TypeOf(s.Lhs[0])
	others := ""
	if is(t, types.IsNumeric) && len(s.Lhs) == 1 && (s.Tok != token.ASSIGN || ed.typeText(t) != "byte") { // characters are not added up
		others = "= += -= *= |= &^= ^= &="
	}
	if s.Tok == token.DEFINE {
		others = "= +="
		if !slices.ContainsFunc(s.Lhs, ed.shadows) {
			return
		}
	} else if _, isName := s.Lhs[0].(*ast.Ident); isName && s.Tok == token.ASSIGN {
		ed.add(2, op, ":=").wide = true
	}
	for i, other := range strings.Fields(others) {
		e := ed.add(1+min(i/3, 1), op, other)
		if s.Tok == token.DEFINE {
			e.wide = true
			e.note = noteShadow
		}
	}
	if len(s.Rhs) == 2 {
		ed.exchange(2, s.Rhs[0], s.Rhs[1])
	}
	if s.Tok == token.ASSIGN && len(s.Lhs) == 1 && as[*types.Slice](t) != nil {
		ed.add(3, source.SpanOf(s.Rhs[0]), "append("+ed.textOf(s.Lhs[0])+", "+ed.textOf(s.Rhs[0])+"...)")
	}
	if s.Tok == token.ASSIGN && len(s.Lhs) == 1 {
		ed.joins(s.Rhs[0], t, []string{ed.textOf(s.Lhs[0])})
	}
}

// joins proposes that the result x be joined with one of some others.
func (ed *editor) joins(x ast.Expr, t types.Type, others []string) {
	for _, other := range others {
		switch text := ed.textOf(x); {
		case is(t, types.IsBoolean):
			ed.extend(3, x, token.LOR, other)
		case is(t, types.IsNumeric):
			ed.add(3, source.SpanOf(x), "max("+other+", "+text+")")
		case is(t, types.IsString):
			ed.extend(3, x, token.ADD, other)
		case as[*types.Slice](t) != nil:
			ed.add(3, source.SpanOf(x), "append("+other+", "+text+"...)")
			ed.add(3, source.SpanOf(x), "append("+text+", "+other+"...)")
		}
	}
}

// shadows reports whether x is a name that was in sight before it was declared here.
func (ed *editor) shadows(x ast.Expr) bool {
	return slices.ContainsFunc(ed.values(x.Pos()), func(v value) bool { return v.text == ed.textOf(x) })
}

// result proposes ways for s to use what the call x returns.
func (ed *editor) result(s ast.Stmt, x ast.Expr) {
	call, ok := x.(*ast.CallExpr)
	t, text := ed.TypeOf(x), ed.textOf(x)
	if _, isTuple := t.(*types.Tuple); !ok || isTuple {
		return
	}
	use := func(text string) {
		e := ed.add(1, source.SpanOf(s), text)
		if _, dropped := s.(*ast.ExprStmt); dropped {
			e.note = noteResult
		} else if slices.Contains(ed.exits(s, s.Pos()), "continue") && strings.HasPrefix(text, "if ") {
			e.note = noteFirstTurn
		}
	}
	use("return " + text)
	if len(call.Args) > 0 && ed.textOf(call.Fun) == "append" {
		use(ed.textOf(call.Args[0]) + " = " + text)
	}
	for _, name := range ed.named(s.Pos(), t) {
		use(name + " = " + text)
		if is(t, types.IsNumeric) {
			use(name + " += " + text)
		} else if as[*types.Slice](t) != nil {
			use(name + " = append(" + name + ", " + text + "...)")
		}
	}
	if is(t, types.IsBoolean) {
		for _, exit := range ed.exits(s, s.Pos()) {
			use(ed.guard(s.Pos(), text, exit))
			use(ed.guard(s.Pos(), "!"+text, exit))
		}
	}
}

// guard returns an if statement, laid out for the line that holds a position.
func (ed *editor) guard(at token.Pos, condition, then string) string {
	line := "\n" + ed.indent(at)
	return "if " + condition + " {" + line + "\t" + then + line + "}"
}

// exits returns the statements that could leave the loop or the function of a node.
func (ed *editor) exits(node ast.Node, at token.Pos) (exits []string) {
	body, fn := ed.function(node)
	if fn == nil {
		return nil
	}
	for ; node != body && node != nil; node = ed.parents[node] {
		switch node := node.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			exits = append(exits, "continue", "break")
		case *ast.LabeledStmt:
			exits = append(exits, "continue "+node.Label.Name, "break "+node.Label.Name)
		}
	}
	returns, comma := []string{"return"}, " "
	for result := range fn.Results().Variables() {
		t, before := result.Type(), returns
		returns = nil
		for _, start := range before {
			for _, v := range slices.Concat(first(2, ed.constants(t)), first(4, ed.named(at, t))) {
				returns = append(returns, start+comma+v)
			}
		}
		returns = first(12, returns)
		comma = ", "
	}
	return append(exits, returns...)
}

func (ed *editor) branch(s *ast.IfStmt) {
	if s.Else != nil {
		if _, chained := s.Else.(*ast.IfStmt); chained {
			ed.add(2, source.Between(s.Body.End(), s.Else.Pos()), "\n"+ed.indent(s.Pos()))
		} else if list := statements(s.Else); len(list) > 0 { // do it in either case
			ed.add(2, source.Between(s.Body.End(), s.End()), "\n"+ed.indent(s.Pos())+ed.moved(source.Between(list[0].Pos(), list[len(list)-1].End()), ed.indent(s.Pos())))
		}
		return
	}
	ed.add(2, tokenAt(s.If, token.IF), "for")
	if body := s.Body.List; len(body) > 0 && s.Init == nil { // do it in any case
		e := ed.add(2, source.SpanOf(s), ed.moved(source.Between(body[0].Pos(), body[len(body)-1].End()), ed.indent(s.Pos())))
		e.removes = source.SpanOf(s.Cond)
	}
	list := statements(ed.parents[s])
	if i := slices.Index(list, ast.Stmt(s)); i >= 0 && i+1 < len(list) {
		line := "\n" + ed.indent(s.Pos())
		if next, ok := list[i+1].(*ast.IfStmt); ok {
			ed.add(2, source.Between(s.Body.Rbrace, next.Pos()), "} else ")
		} else {
			rest := source.Between(list[i+1].Pos(), list[len(list)-1].End())
			ed.add(3, source.Between(s.Body.Rbrace, rest.To), "} else {"+line+"\t"+ed.moved(rest, line[1:]+"\t")+line+"}")
		}
	}
}

// advance proposes the post statement that a loop lacks.
func (ed *editor) advance(s *ast.ForStmt) {
	if init, ok := s.Init.(*ast.AssignStmt); ok && s.Post == nil {
		for _, post := range []string{ed.textOf(init.Lhs[0]) + "++", strings.Replace(ed.textOf(init), ":=", "=", 1)} {
			ed.add(2, tokenAt(s.Body.Lbrace, token.LBRACE), post+" {").wide = true
		}
	}
}

// reverse proposes that a loop count the other way.
func (ed *editor) reverse(s *ast.ForStmt) {
	init, starts := s.Init.(*ast.AssignStmt)
	test, ends := s.Cond.(*ast.BinaryExpr)
	if !starts || !ends {
		return
	}
	if form, ok := reversed[test.Op]; ok {
		text := fmt.Sprintf(form, ed.textOf(init.Lhs[0]), ed.textOf(init.Rhs[0]), ed.textOf(test.Y))
		ed.add(2, source.Between(init.Pos(), s.Body.Lbrace), text).wide = true
	}
}

// reversed takes a loop's variable, start and bound, by the operator of its test.
var reversed = map[token.Token]string{
	token.LSS: "%[1]s := %[3]s - 1; %[1]s >= %[2]s; %[1]s-- ", token.LEQ: "%[1]s := %[3]s; %[1]s >= %[2]s; %[1]s-- ",
	token.GTR: "%[1]s := %[3]s + 1; %[1]s <= %[2]s; %[1]s++ ", token.GEQ: "%[1]s := %[3]s; %[1]s <= %[2]s; %[1]s++ ",
}

func (ed *editor) ranging(s *ast.RangeStmt) {
	if s.Key == nil || element(ed.TypeOf(s.X)) == nil && as[*types.Chan](ed.TypeOf(s.X)) == nil {
		return
	}
	switch key := ed.textOf(s.Key); {
	case s.Value == nil:
		ed.add(1, source.SpanOf(s.Key), "_, "+key).note = noteRange
	case key == "_":
		ed.add(1, source.Between(s.Key.Pos(), s.Value.End()), ed.textOf(s.Value))
	default:
		ed.exchange(1, s.Key, s.Value).note = noteRange
	}
}

// moves proposes other places for s in its function, the nearest first.
func (ed *editor) moves(s ast.Stmt) {
	decl, ok := around[*ast.FuncDecl](ed, s)
	if !ok || strings.Count(ed.textOf(s), "\n") > 3*smallLines {
		return
	}
	line := func(at token.Pos) int { return ed.Fset.Position(at).Line }
	for _, node := range source.All[ast.Node](decl) {
		for _, g := range ed.gaps(node) {
			if source.SpanOf(s).Contains(g.at) || g.next == s {
				continue
			}
			// A place counts as near if it is a few lines away, or beside what holds s or lies beside it.
			distance := min(max(line(g.at)-line(s.End()), line(s.Pos())-line(g.at)), 9)
			beside := func(other ast.Stmt) bool {
				return other != nil && (source.SpanOf(other).Holds(source.SpanOf(s)) || ed.parents[other] == ed.parents[s])
			}
			cost := 3 + distance/4
			if distance <= 2 || beside(g.previous) || beside(g.next) {
				cost = 2
			}
			cost += btoi(line(s.End()) > line(s.Pos()) && distance <= 2) // its neighbour can move instead
			e := ed.add(cost, source.SpanOf(s), "")
			e.patches = append(e.patches, g.insert(ed.moved(source.SpanOf(s), g.indent)))
			e.how = ""
			e.wide = declares(s)
		}
	}
}

// moved returns the text of s with its later lines indented for another place.
func (ed *editor) moved(s source.Span, indent string) string {
	return strings.ReplaceAll(ed.text[s.From:s.To], "\n"+ed.indent(s.From), "\n"+indent)
}
