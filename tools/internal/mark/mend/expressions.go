package mend

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/source"
)

// mistakenFor lists the operators that each is written in place of, the likeliest first.
var mistakenFor = map[token.Token]string{
	token.LSS: "<= > != >= ==", token.LEQ: "< >= == > !=", token.GTR: ">= < != <= ==", token.GEQ: "> <= == < !=",
	token.EQL: "!= >= <= > <", token.NEQ: "== < > <= >=", token.LAND: "||", token.LOR: "&&",
	token.ADD: "- * |", token.SUB: "+ &^ /", token.MUL: "+ / %", token.QUO: "% * -", token.REM: "/ * -",
	token.AND: "| &^ ^", token.OR: "& &^ ^", token.XOR: "| & &^ <<", token.AND_NOT: "& | ^", token.SHL: ">>", token.SHR: "<<",
}

// expression proposes what x could have been.
func (ed *editor) expression(x ast.Expr) {
	body, _ := ed.function(x)
	decl, _ := around[*ast.GenDecl](ed, x)
	inBody := body != nil && source.SpanOf(body).Holds(source.SpanOf(x))
	inTable := body == nil && ed.table(decl) != nil && x.Pos() > ed.table(decl).Lbrace
	if !inBody && !inTable || ed.isName(x) {
		return
	}
	switch x := x.(type) {
	case *ast.BinaryExpr:
		ed.binary(x)
	case *ast.UnaryExpr:
		ed.replace(1, x, ed.textOf(x.X), precedence(x.X))
		for _, op := range []string{"-", "^"} {
			ed.replace(2, x, op+ed.textOf(x.X), token.UnaryPrec)
		}
	case *ast.ParenExpr:
		if parent, ok := ed.parents[x].(*ast.BinaryExpr); ok {
			ed.add(1, source.SpanOf(parent), ed.spliced(source.SpanOf(parent), source.Replace(x, ed.textOf(x.X)))).brackets()
		}
		return
	case *ast.CallExpr:
		ed.call(x)
	case *ast.IndexExpr:
		ed.replace(2, x, ed.textOf(x.Index), precedence(x.Index))
		if outer, ok := x.X.(*ast.IndexExpr); ok {
			ed.exchange(1, outer.Index, x.Index)
		}
	case *ast.SliceExpr:
		ed.reslice(x)
	case *ast.CompositeLit:
		ed.composite(x)
	}
	t := ed.TypeOf(x)
	if t == nil || ed.Info.Types[x].IsType() {
		return
	}
	ed.substitutes(x, t)
	switch {
	case ed.isTarget(x):
	case is(t, types.IsBoolean):
		ed.condition(x)
	case is(t, types.IsNumeric):
		ed.number(x, t)
	case is(t, types.IsString):
		ed.stringValue(x)
	case as[*types.Slice](t) != nil:
		ed.slice(x, t)
	}
}

// table returns the literal of a declaration such as var moves = []int{1, -1}, or nil.
func (ed *editor) table(decl *ast.GenDecl) *ast.CompositeLit {
	if decl == nil || decl.Tok != token.VAR || decl.Lparen.IsValid() || len(decl.Specs[0].(*ast.ValueSpec).Values) != 1 {
		return nil
	}
	literal, _ := decl.Specs[0].(*ast.ValueSpec).Values[0].(*ast.CompositeLit)
	return literal
}

// isName reports whether x only names something: a new variable, a field or a label.
func (ed *editor) isName(x ast.Expr) bool {
	name, isIdent := x.(*ast.Ident)
	selector, selected := ed.parents[x].(*ast.SelectorExpr)
	return selected && selector.Sel == x || isIdent && (ed.Uses[name] == nil || ed.Uses[name].Parent() == nil)
}

// isTarget reports whether x is assigned to, or is the container of something.
func (ed *editor) isTarget(x ast.Expr) bool {
	switch parent := ed.parents[x].(type) {
	case *ast.AssignStmt:
		return slices.Contains(parent.Lhs, x)
	case *ast.IncDecStmt, *ast.ExprStmt:
		return true
	}
	return ed.isContainer(x)
}

// isContainer reports whether x is indexed or sliced.
func (ed *editor) isContainer(x ast.Expr) bool {
	switch parent := ed.parents[x].(type) {
	case *ast.IndexExpr:
		return parent.X == x
	case *ast.SliceExpr:
		return parent.X == x
	}
	return false
}

func precedence(x ast.Expr) int {
	if x, ok := x.(*ast.BinaryExpr); ok {
		return x.Op.Precedence()
	}
	return token.HighestPrec
}

// operand returns x, in brackets if it binds less tightly than it has to.
func (ed *editor) operand(x ast.Expr, least int) string {
	if precedence(x) < least {
		return "(" + ed.textOf(x) + ")"
	}
	return ed.textOf(x)
}

// replace proposes text, which binds so tightly, for x.
func (ed *editor) replace(cost int, x ast.Expr, text string, binds int) *edit {
	least := 0
	switch parent := ed.parents[x].(type) {
	case *ast.BinaryExpr:
		least = parent.Op.Precedence()
		if parent.Y == x {
			least++
		}
	case *ast.UnaryExpr:
		least = token.UnaryPrec
	case *ast.ParenExpr:
		if binds > token.UnaryPrec && precedence(x) < token.UnaryPrec { // it needs its brackets no more
			return ed.add(cost, source.SpanOf(parent), text)
		}
	}
	if binds < least {
		text = "(" + text + ")"
	}
	return ed.add(cost, source.SpanOf(x), text)
}

// extend proposes x op y.
func (ed *editor) extend(cost int, x ast.Expr, op token.Token, y string) {
	ed.replace(cost, x, ed.operand(x, op.Precedence())+" "+op.String()+" "+y, op.Precedence()).how = op.String() + y
}

// exchange proposes that a and b change places.
func (ed *editor) exchange(cost int, a, b ast.Node) *edit {
	return ed.add(cost, source.Between(a.Pos(), b.End()), ed.textOf(b)+ed.text[a.End():b.Pos()]+ed.textOf(a))
}

func (ed *editor) binary(x *ast.BinaryExpr) {
	for i, op := range strings.Fields(mistakenFor[x.Op]) {
		ed.add(1+min(i, 1), tokenAt(x.OpPos, x.Op), op).common = i == 0 && strings.ContainsAny(op, "<>") && precedence(x) == token.EQL.Precedence()
	}
	binds := x.Op.Precedence()
	join := func(a string, op token.Token, b string) string { return a + " " + op.String() + " " + b }
	left := ed.replace(2-btoi(ed.textOf(x.Y) == "1"), x, ed.textOf(x.X), precedence(x.X))
	left.how = "drop " + x.Op.String() + ed.textOf(x.Y)
	left.common = ed.textOf(x.Y) == "1" && precedence(x) == token.ADD.Precedence()
	left.removes = source.Between(x.X.End(), x.End())
	ed.replace(2, x, ed.textOf(x.Y), precedence(x.Y)).removes = source.Between(x.Pos(), x.Y.Pos())
	if x.Op == token.QUO && ed.Info.Types[x.Y].Value != nil { // the start of a block, and not its number
		e := ed.replace(1, x, join(ed.textOf(x), token.MUL, ed.textOf(x.Y)), binds)
		e.how = "round down"
		e.common = true
	}
	if x.Op == token.XOR && ed.textOf(x.X) == "2" {
		ed.replace(1, x, "1 << "+ed.operand(x.Y, token.UnaryPrec), token.SHL.Precedence()).note = notePower
	}
	if slices.Contains([]token.Token{token.SUB, token.QUO, token.REM, token.SHL, token.SHR, token.AND_NOT, token.LAND, token.LOR}, x.Op) || x.Op == token.ADD && is(ed.TypeOf(x), types.IsString) {
		ed.add(2, source.SpanOf(x), join(ed.operand(x.Y, binds), x.Op, ed.operand(x.X, binds+1)))
	}
	if x.Op == token.LAND || x.Op == token.LOR { // all of a chain at once
		ed.rotate(x)
		ed.add(2, source.SpanOf(x), strings.ReplaceAll(ed.textOf(x), x.Op.String(), mistakenFor[x.Op]))
	}
	if difference, ok := ast.Unparen(x.Y).(*ast.BinaryExpr); ok && x.Op == token.EQL && difference.Op == token.SUB { // with either sign
		ed.extend(2, x, token.LOR, join(ed.textOf(x.X), x.Op, join(ed.textOf(difference.Y), token.SUB, ed.operand(difference.X, token.MUL.Precedence()))))
	}
	if left, ok := ast.Unparen(x.X).(*ast.BinaryExpr); ok {
		text := join(ed.textOf(left.X), left.Op, "("+join(ed.textOf(left.Y), x.Op, ed.textOf(x.Y))+")")
		ed.replace(2, x, text, left.Op.Precedence()).brackets()
		text = join("("+join(ed.textOf(left.X), x.Op, ed.textOf(x.Y))+")", left.Op, ed.textOf(left.Y))
		ed.replace(3, x, text, left.Op.Precedence()).how = "the other first"
	}
	if right, ok := x.Y.(*ast.BinaryExpr); ok {
		text := join("("+join(ed.textOf(x.X), x.Op, ed.textOf(right.X))+")", right.Op, ed.textOf(right.Y))
		ed.replace(1, x, text, right.Op.Precedence()).brackets()
	}
}

// rotate proposes that the first test of a whole chain come last, after those that guard it.
func (ed *editor) rotate(chain *ast.BinaryExpr) {
	if outer, ok := ed.parents[chain].(*ast.BinaryExpr); ok && outer.Op == chain.Op {
		return
	}
	head := chain
	for inner, ok := head, true; ok && inner.Op == chain.Op; inner, ok = inner.X.(*ast.BinaryExpr) {
		head = inner
	}
	ed.add(2, source.SpanOf(chain), ed.text[head.Y.Pos():chain.End()]+" "+chain.Op.String()+" "+ed.textOf(head.X)).note = noteOrder
}

// brackets marks an edit that only moves brackets.
func (e *edit) brackets() {
	e.how = "brackets"
	e.note = notePrecedence
}

// substitutes proposes other things of x's type: names in sight, their elements,
// and what the same function has written elsewhere.
func (ed *editor) substitutes(x ast.Expr, t types.Type) {
	cost := 3
	switch x.(type) {
	case *ast.Ident, *ast.SelectorExpr:
		cost = 1
	case *ast.BasicLit:
		cost = 2
	}
	for i, name := range ed.named(x.Pos(), t) {
		ed.add(cost+min(i/6, 2), source.SpanOf(x), name)
	}
	if selector, ok := x.(*ast.SelectorExpr); ok {
		for _, member := range ed.members(selector.X) {
			if types.Identical(member.Type(), t) || strings.HasPrefix(member.Name(), "M") && strings.HasPrefix(selector.Sel.Name, "M") {
				ed.add(2, source.SpanOf(selector.Sel), member.Name())
			}
		}
	}
	if is(t, types.IsInteger) && ed.Info.Types[x].Value == nil {
		for _, v := range ed.values(x.Pos()) {
			if e := element(v.typ); e != nil && types.Identical(e, t) {
				ed.add(cost+1, source.SpanOf(x), v.text+"["+ed.textOf(x)+"]")
			}
		}
	}
	if as[*types.Signature](t) != nil {
		return
	}
	decl, _ := around[*ast.FuncDecl](ed, x)
	for _, other := range ed.compounds(decl, t) {
		if !source.SpanOf(other).Holds(source.SpanOf(x)) && !source.SpanOf(x).Holds(source.SpanOf(other)) {
			ed.replace(4, x, ed.textOf(other), precedence(other))
		}
	}
}

// compounds returns the short expressions of type t in decl that are more than a name.
func (ed *editor) compounds(decl *ast.FuncDecl, t types.Type) (compounds []ast.Expr) {
	if decl == nil {
		return nil
	}
	for _, x := range source.All[ast.Expr](decl.Body) {
		switch x.(type) {
		case *ast.BinaryExpr, *ast.IndexExpr, *ast.CallExpr, *ast.SliceExpr:
			if tv := ed.Info.Types[x]; tv.IsValue() && x.End()-x.Pos() < 32 && types.Identical(types.Default(tv.Type), types.Default(t)) {
				compounds = append(compounds, x)
			}
		}
	}
	return compounds
}

// members returns what can follow x and a dot.
func (ed *editor) members(x ast.Expr) (members []types.Object) {
	if name, ok := x.(*ast.Ident); ok {
		if pkg, ok := ed.Uses[name].(*types.PkgName); ok {
			for _, name := range pkg.Imported().Scope().Names() {
				members = append(members, pkg.Imported().Scope().Lookup(name))
			}
			return members
		}
	}
	return membersOf(ed.TypeOf(x))
}

func membersOf(t types.Type) (members []types.Object) {
	if pointer := as[*types.Pointer](t); pointer != nil {
		t = pointer.Elem()
	}
	if s := as[*types.Struct](t); s != nil {
		for f := range s.Fields() {
			members = append(members, f)
		}
	}
	if named, ok := t.(*types.Named); ok {
		for m := range named.Methods() {
			members = append(members, m)
		}
	}
	return members
}

// literals returns the whole numbers above 1 that the files mention.
func (ed *editor) literals() (texts []string) {
	for _, literal := range source.All[*ast.BasicLit](ed.Roots()...) {
		if n, err := strconv.Atoi(literal.Value); err == nil && n > 1 && !slices.Contains(texts, literal.Value) {
			texts = append(texts, literal.Value)
		}
	}
	return first(5, texts)
}
