package mend

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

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
			insert(2, exit).common = exit == "return" && ed.isBaseCase(g.list)
		}
	}
	if decl, ok := around[*ast.FuncDecl](ed, g.list); ok {
		ed.undosAndRepeats(g, decl, insert)
		ed.marks(g, decl, insert)
		ed.mirror(g, insert)
	}
	for _, v := range ed.values(g.at) {
		if decl := ed.Types.Scope().Lookup(v.text); decl != nil {
			if _, isVariable := decl.(*types.Var); !isVariable || ed.isOnlyRead(decl) {
				continue
			}
		}
		ed.variableUpdates(g, v, insert)
	}
	if g.previous == nil || declares(g.previous) || g.next == nil || ed.remainders(g.next) != nil {
		ed.guards(g, insert)
	}
}

// isOnlyRead reports whether a package variable is a table: it starts with a literal, and nothing assigns to it.
func (ed *editor) isOnlyRead(variable types.Object) bool {
	isTable := slices.ContainsFunc(ed.InitOrder, func(init *types.Initializer) bool {
		literal, ok := init.Rhs.(*ast.CompositeLit)
		return init.Lhs[0] == variable && ok && len(literal.Elts) > 0
	})
	return isTable && !slices.ContainsFunc(source.All[ast.Stmt](ed.Roots()...), func(s ast.Stmt) bool {
		return slices.ContainsFunc(source.Targets(s), func(x ast.Expr) bool { return ed.Container(x) == variable })
	})
}

// isBaseCase reports whether a block is that of an if which does not explore, at the top of a function that does.
func (ed *editor) isBaseCase(block ast.Node) bool {
	test, isIf := ed.parents[block].(*ast.IfStmt)
	return isIf && ed.parents[test] == ed.bodyOf(test) && ed.explores(ed.parents[test]) && !ed.explores(test)
}

// marks proposes to set an element that the function looks at, as with seen[n] = true.
func (ed *editor) marks(g gap, decl *ast.FuncDecl, insert func(int, string) *edit) {
	written := map[string]bool{}
	for _, s := range source.All[*ast.AssignStmt](decl) {
		written[ed.textOf(s)] = true
	}
	for _, entry := range source.All[*ast.IndexExpr](ed.Roots()...) {
		t := element(ed.TypeOf(entry.X))
		if t == nil || ed.isTarget(entry) && as[*types.Basic](t) == nil {
			continue
		}
		for _, target := range ed.entriesLike(entry, g) {
			for _, value := range ed.markValues(t, g.at) {
				text := target + " = " + value
				if !written[text] {
					written[text] = true
					insert(4-btoi(value == "true" || value == "struct{}{}")-btoi(ed.explores(g.next) || ed.explores(g.previous) || g.previous == nil), text)
				}
			}
		}
	}
}

// mirror proposes the assignment before g again, with two of its operands swapped: an edge the other way.
func (ed *editor) mirror(g gap, insert func(int, string) *edit) {
	s, ok := g.previous.(*ast.AssignStmt)
	if !ok || s.Tok != token.ASSIGN {
		return
	}
	var operands []ast.Expr
	var texts []string
	for _, x := range source.All[ast.Expr](s) {
		inner := len(operands) > 0 && x.Pos() < operands[len(operands)-1].End()
		if _, isEntry := ed.parents[x].(*ast.AssignStmt); !inner && !isEntry && is(ed.TypeOf(x), types.IsInteger) {
			operands = append(operands, x)
			texts = append(texts, ed.textOf(x))
		}
	}
	slices.Sort(texts)
	texts = slices.Compact(texts)
	if len(texts) != 2 {
		return
	}
	var patches []source.Patch
	for _, x := range operands {
		patches = append(patches, source.Replace(x, texts[1-slices.Index(texts, ed.textOf(x))]))
	}
	insert(2, ed.spliced(source.SpanOf(s), patches...))
}

// entriesLike returns an element, and the others of its slice or map that a name in sight gives.
func (ed *editor) entriesLike(entry *ast.IndexExpr, g gap) (texts []string) {
	if decl, _ := around[*ast.FuncDecl](ed, entry); decl != nil && source.SpanOf(decl).Contains(g.at) {
		texts = []string{ed.textOf(entry)}
	}
	if is(element(ed.TypeOf(entry.X)), types.IsBoolean) {
		for _, name := range first(3, ed.named(g.at, ed.TypeOf(entry.Index))) {
			texts = append(texts, ed.textOf(entry.X)+"["+name+"]")
		}
	}
	return texts
}

func (ed *editor) markValues(t types.Type, at token.Pos) []string {
	if is(t, types.IsBoolean) {
		return append([]string{"true"}, first(1, ed.named(at, t))...)
	}
	if s := as[*types.Struct](t); s != nil && s.NumFields() == 0 {
		return []string{"struct{}{}"}
	}
	return first(2, ed.named(at, t))
}

// guards proposes a test that leaves early.
func (ed *editor) guards(g gap, insert func(int, string) *edit) {
	exits, beside := first(2, ed.exits(g.list, g.at)), g.next
	if g.next == nil { // at the end of a turn, only a break makes a difference
		exits = slices.DeleteFunc(exits, func(exit string) bool { return exit != "break" })
		beside = g.previous
	}
	if beside == nil {
		return
	}
	clauses := ed.clauses(beside)
	for _, s := range statements(g.list) {
		for _, changed := range source.Targets(s) {
			if g.next == nil && is(ed.TypeOf(changed), types.IsInteger) {
				clauses = append(clauses, clause{2, ed.textOf(changed) + " == 0"})
			}
		}
	}
	for _, clause := range clauses {
		for _, exit := range exits {
			insert(clause.cost+1+btoi(g.next != nil && clause.cost > 2), ed.guard(beside.Pos(), clause.text, exit))
		}
	}
}
