package mend

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
)

// A gap is a place for a statement.
type gap struct {
	at             token.Pos
	list           ast.Node // the block or case
	previous, next ast.Stmt // either may be nil
	indent         string
}

func (g gap) insert(text string) source.Patch { return source.Insert(g.at, "\n"+g.indent+text) }

// inside returns the span of the statements of a block or a case, if node is one.
func (ed *editor) inside(node ast.Node) (_ source.Span, ok bool) {
	switch node := node.(type) {
	case *ast.BlockStmt:
		switch ed.parents[node].(type) {
		case *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
			return source.Span{}, false
		}
		return source.Between(node.Lbrace+1, node.Rbrace), true
	case *ast.CaseClause:
		return source.Between(node.Colon+1, node.End()), true
	case *ast.CommClause:
		return source.Between(node.Colon+1, node.End()), true
	}
	return source.Span{}, false
}

// gaps returns those in a block or a case that can be reached.
func (ed *editor) gaps(node ast.Node) (gaps []gap) {
	whole, ok := ed.inside(node)
	if !ok {
		return nil
	}
	g := gap{at: whole.From, list: node, indent: ed.indent(whole.From) + "\t"}
	for _, s := range statements(node) {
		if ed.line(s.Pos()).From > whole.From {
			g.indent = ed.indent(s.Pos())
		}
		g.next = s
		gaps = append(gaps, g)
		switch s.(type) {
		case *ast.ReturnStmt, *ast.BranchStmt:
			return gaps
		}
		g.at = s.End()
		g.previous = s
		g.next = nil
	}
	return append(gaps, g)
}

// insertions proposes the statements that could be missing at g.
func (ed *editor) insertions(g gap) {
	insert := func(cost int, text string) *edit {
		p := g.insert(text)
		e := ed.add(cost, p.Span, p.Text)
		e.how = "insert " + text
		return e
	}
	if g.next == nil {
		for _, exit := range ed.exits(g.list, g.at) {
			insert(2, exit)
		}
	}
	if decl, ok := around[*ast.FuncDecl](ed, g.list); ok {
		ed.undosAndRepeats(g, decl, insert)
	}
	for _, v := range ed.values(g.at) {
		if decl := ed.Types.Scope().Lookup(v.text); decl != nil {
			if _, isVariable := decl.(*types.Var); !isVariable {
				continue
			}
		}
		ed.variableUpdates(g, v, insert)
	}
	if g.previous == nil || declares(g.previous) || g.next == nil {
		ed.guards(g, insert)
	}
}

// undosAndRepeats proposes to undo, or to repeat, a statement of the same function.
func (ed *editor) undosAndRepeats(g gap, decl *ast.FuncDecl, insert func(int, string) *edit) {
	for _, s := range source.All[ast.Stmt](decl) {
		if !slices.Contains(statements(ed.parents[s]), s) || strings.Contains(ed.textOf(s), "\n") {
			continue
		}
		explored := g.previous != nil && s.End() <= g.previous.Pos() && len(source.All[*ast.CallExpr](g.previous)) > 0
		cost := 4
		if explored {
			cost = 1 + btoi(ed.parents[s] != g.list)
		}
		for _, text := range ed.inverses(s) {
			if e := insert(cost, text); explored {
				e.note = noteUndo
			}
		}
		switch s.(type) {
		case *ast.AssignStmt, *ast.IncDecStmt, *ast.ExprStmt:
			insert(4, strings.Replace(ed.textOf(s), ":=", "=", 1))
		}
	}
}

// opposite gives the operator that undoes another.
var opposite = map[token.Token]string{
	token.INC: "--", token.DEC: "++", token.ADD_ASSIGN: " -= ", token.SUB_ASSIGN: " += ", token.MUL_ASSIGN: " /= ",
	token.OR_ASSIGN: " &^= ", token.AND_NOT_ASSIGN: " |= ", token.XOR_ASSIGN: " ^= ",
}

// inverses returns the statements that could undo s.
func (ed *editor) inverses(s ast.Stmt) (texts []string) {
	switch s := s.(type) {
	case *ast.IncDecStmt:
		return []string{ed.textOf(s.X) + opposite[s.Tok]}
	case *ast.ExprStmt:
		return ed.inverseCalls(s)
	case *ast.AssignStmt:
		target, value := ed.textOf(s.Lhs[0]), ed.textOf(s.Rhs[0])
		switch {
		case opposite[s.Tok] != "":
			return []string{target + opposite[s.Tok] + value}
		case s.Tok != token.ASSIGN:
		case len(s.Lhs) > 1: // a swap, or several marks
			return []string{ed.textOf(s), strings.NewReplacer("true", "false", "false", "true").Replace(ed.textOf(s))}
		case strings.HasPrefix(value, "append("):
			return []string{target + " = " + target + "[:len(" + target + ")-1]"}
		default:
			for _, constant := range ed.constants(ed.TypeOf(s.Lhs[0])) {
				texts = append(texts, target+" = "+constant)
			}
			if entry, ok := s.Lhs[0].(*ast.IndexExpr); ok && as[*types.Map](ed.TypeOf(entry.X)) != nil {
				texts = append(texts, "delete("+ed.textOf(entry.X)+", "+ed.textOf(entry.Index)+")")
			}
		}
	}
	return texts
}

// inverseCalls returns the call again, with a value changed, and as calls to the
// other functions that could take its place.
func (ed *editor) inverseCalls(s *ast.ExprStmt) (texts []string) {
	call, ok := s.X.(*ast.CallExpr)
	if !ok {
		return nil
	}
	texts = []string{ed.textOf(s)}
	for _, arg := range call.Args {
		for _, constant := range ed.constants(ed.TypeOf(arg)) {
			if ed.Info.Types[arg].Value != nil || arg == call.Args[len(call.Args)-1] {
				texts = append(texts, ed.spliced(source.SpanOf(s), source.Replace(arg, constant)))
			}
		}
	}
	var others []value
	if method, ok := call.Fun.(*ast.SelectorExpr); ok {
		for _, member := range membersOf(ed.TypeOf(method.X)) {
			others = append(others, value{ed.textOf(method.X) + "." + member.Name(), member.Type()})
		}
	} else {
		others = ed.values(s.Pos())
	}
	for _, other := range others {
		if fn := as[*types.Signature](other.typ); fn != nil && fn.Params().Len() <= len(call.Args) {
			var args []string
			for _, arg := range call.Args[:fn.Params().Len()] {
				args = append(args, ed.textOf(arg))
			}
			texts = append(texts, other.text+"("+strings.Join(args, ", ")+")")
		}
	}
	return texts
}

// variableUpdates proposes what is commonly done to a variable, and as commonly forgotten.
func (ed *editor) variableUpdates(g gap, v value, insert func(int, string) *edit) {
	// At the top of a function, or just after the variable is set, is where it is made ready.
	_, atTop := ed.parents[g.list].(*ast.FuncDecl)
	ready := atTop && g.previous == nil || g.previous != nil && !strings.Contains(ed.textOf(g.previous), "{\n") && strings.Contains(ed.textOf(g.previous), v.text)
	cost := 5 - 2*btoi(ready) - btoi(!ready && (g.previous == nil || g.next == nil))
	switch {
	case is(v.typ, types.IsInteger):
		insert(cost, v.text+"++")
		insert(cost, v.text+"--")
		ed.totalUpdates(g, v, insert)
		if strings.Contains(ed.text, "<<") {
			insert(cost-1, v.text+" &= "+v.text+" - 1")
		}
	case is(v.typ, types.IsBoolean) && !strings.Contains(ed.text, v.text[strings.LastIndex(v.text, ".")+1:]+" = true"):
		insert(2, v.text+" = true") // a flag that is never raised
	case as[*types.Chan](v.typ) != nil:
		insert(2, "close("+v.text+")")
		insert(2, "<-"+v.text)
		return
	case as[*types.Slice](v.typ) != nil:
		if is(element(v.typ), types.IsOrdered) && ready {
			insert(2, "slices.Sort("+v.text+")")
			insert(2, v.text+" = slices.Sorted(slices.Values("+v.text+"))")
		}
		insert(cost-2*btoi(ready), v.text+" = slices.Clone("+v.text+")").note = noteShared
		insert(cost, v.text+" = "+v.text+"[:len("+v.text+")-1]")
		for _, index := range append(first(3, ed.named(g.at, types.Typ[types.Int])), "0") {
			for _, constant := range ed.constants(element(v.typ)) {
				insert(4-btoi(constant == "-1"), v.text+"["+index+"] = "+constant)
			}
		}
	}
	if as[*types.Slice](v.typ) != nil || as[*types.Map](v.typ) != nil {
		for _, text := range ed.makes(g.at, v.typ) {
			insert(cost+1, v.text+" = "+text)
		}
	}
	if as[*types.Signature](v.typ) == nil {
		for _, constant := range ed.constants(v.typ) {
			insert(cost, v.text+" = "+constant)
		}
	}
	for _, member := range membersOf(v.typ) {
		if fn := as[*types.Signature](member.Type()); fn != nil && fn.Params().Len() == 0 && (fn.Results().Len() == 0 || member.Name() == "Flush") {
			insert(2, v.text+"."+member.Name()+"()")
		} else if member.Name() == "Add" {
			insert(2, v.text+".Add(1)")
		}
	}
}

// totalUpdates proposes to take off a running total, or to add to it, what is at hand.
func (ed *editor) totalUpdates(g gap, total value, insert func(int, string) *edit) {
	name := total.text[strings.LastIndex(total.text, ".")+1:]
	if !strings.Contains(ed.text, name+" += ") && !strings.Contains(ed.text, name+" -= ") {
		return
	}
	amounts := first(3, ed.named(g.at, total.typ))
	for _, v := range ed.values(g.at) {
		if e := element(v.typ); e != nil && types.Identical(e, total.typ) {
			for _, index := range append(first(2, ed.named(g.at, types.Typ[types.Int])), "len("+v.text+")-1") {
				amounts = append(amounts, v.text+"["+index+"]")
			}
		}
	}
	for _, amount := range amounts {
		insert(4, total.text+" -= "+amount)
		insert(4, total.text+" += "+amount)
	}
}

// guards proposes a test that leaves early.
func (ed *editor) guards(g gap, insert func(int, string) *edit) {
	if g.next == nil {
		return
	}
	exits := ed.exits(g.list, g.at)
	for _, clause := range ed.clauses(g.next) {
		for _, exit := range first(2, exits) {
			insert(clause.cost+2, ed.guard(g.next.Pos(), clause.text, exit))
		}
	}
}
