package mend

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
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
	if body, _ := ed.function(x); body == nil || !spanOf(body).holds(spanOf(x)) || ed.isName(x) {
		return
	}
	switch x := x.(type) {
	case *ast.BinaryExpr:
		ed.binary(x)
	case *ast.UnaryExpr:
		ed.replace(1, x, ed.source(x.X), precedence(x.X))
		for _, op := range []string{"-", "^"} {
			ed.replace(2, x, op+ed.source(x.X), token.UnaryPrec)
		}
	case *ast.ParenExpr:
		if parent, ok := ed.parents[x].(*ast.BinaryExpr); ok {
			ed.add(1, spanOf(parent), ed.spliced(spanOf(parent), []patch{{spanOf(x), ed.source(x.X)}})).brackets()
		}
		return
	case *ast.CallExpr:
		ed.call(x)
	case *ast.IndexExpr:
		ed.replace(2, x, ed.source(x.Index), precedence(x.Index))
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
		ed.wording(x)
	case as[*types.Slice](t) != nil:
		ed.slice(x, t)
	}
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
	case *ast.IndexExpr:
		return parent.X == x
	case *ast.SliceExpr:
		return parent.X == x
	case *ast.IncDecStmt, *ast.ExprStmt:
		return true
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
		return "(" + ed.source(x) + ")"
	}
	return ed.source(x)
}

// replace proposes text, which binds so tightly, for x.
func (ed *editor) replace(cost int, x ast.Expr, text string, binds int) *edit {
	least := 0
	switch parent := ed.parents[x].(type) {
	case *ast.BinaryExpr:
		if least = parent.Op.Precedence(); parent.Y == x {
			least++
		}
	case *ast.UnaryExpr:
		least = token.UnaryPrec
	}
	if binds < least {
		text = "(" + text + ")"
	}
	return ed.add(cost, spanOf(x), text)
}

// extend proposes x op y.
func (ed *editor) extend(cost int, x ast.Expr, op token.Token, y string) {
	ed.replace(cost, x, ed.operand(x, op.Precedence())+" "+op.String()+" "+y, op.Precedence()).how = op.String() + y
}

// exchange proposes that a and b change places.
func (ed *editor) exchange(cost int, a, b ast.Node) *edit {
	return ed.add(cost, span{a.Pos(), b.End()}, ed.source(b)+ed.text[a.End():b.Pos()]+ed.source(a))
}

func (ed *editor) binary(x *ast.BinaryExpr) {
	for i, op := range strings.Fields(mistakenFor[x.Op]) {
		ed.add(1+min(i, 1), tokenAt(x.OpPos, x.Op), op)
	}
	binds := x.Op.Precedence()
	join := func(a string, op token.Token, b string) string { return a + " " + op.String() + " " + b }
	ed.replace(2-btoi(ed.source(x.Y) == "1"), x, ed.source(x.X), precedence(x.X)).how = "drop " + x.Op.String() + ed.source(x.Y)
	ed.replace(2, x, ed.source(x.Y), precedence(x.Y))
	if slices.Contains([]token.Token{token.SUB, token.QUO, token.REM, token.SHL, token.SHR, token.AND_NOT, token.LAND, token.LOR}, x.Op) {
		ed.add(2, spanOf(x), join(ed.operand(x.Y, binds), x.Op, ed.operand(x.X, binds+1)))
	}
	if x.Op == token.LAND || x.Op == token.LOR { // all of a chain at once
		ed.add(2, spanOf(x), strings.ReplaceAll(ed.source(x), x.Op.String(), mistakenFor[x.Op]))
	}
	if left, ok := ast.Unparen(x.X).(*ast.BinaryExpr); ok {
		text := join(ed.source(left.X), left.Op, "("+join(ed.source(left.Y), x.Op, ed.source(x.Y))+")")
		ed.replace(2, x, text, left.Op.Precedence()).brackets()
		text = join("("+join(ed.source(left.X), x.Op, ed.source(x.Y))+")", left.Op, ed.source(left.Y))
		ed.replace(3, x, text, left.Op.Precedence()).how = "the other first"
	}
	if right, ok := x.Y.(*ast.BinaryExpr); ok {
		text := join("("+join(ed.source(x.X), x.Op, ed.source(right.X))+")", right.Op, ed.source(right.Y))
		ed.replace(1, x, text, right.Op.Precedence()).brackets()
	}
}

// brackets marks an edit that only moves brackets.
func (e *edit) brackets() { e.how, e.note = "brackets", notePrecedence }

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
		ed.add(cost+min(i/6, 2), spanOf(x), name)
	}
	if selector, ok := x.(*ast.SelectorExpr); ok {
		for _, member := range ed.members(selector.X) {
			if types.Identical(member.Type(), t) || strings.HasPrefix(member.Name(), "M") && strings.HasPrefix(selector.Sel.Name, "M") {
				ed.add(2, spanOf(selector.Sel), member.Name())
			}
		}
	}
	if is(t, types.IsInteger) && ed.Info.Types[x].Value == nil {
		for _, v := range ed.values(x.Pos()) {
			if e := element(v.typ); e != nil && types.Identical(e, t) {
				ed.add(cost+1, spanOf(x), v.text+"["+ed.source(x)+"]")
			}
		}
	}
	if as[*types.Signature](t) != nil {
		return
	}
	decl, _ := around[*ast.FuncDecl](ed, x)
	for _, other := range ed.phrases(decl, t) {
		if !spanOf(other).holds(spanOf(x)) && !spanOf(x).holds(spanOf(other)) {
			ed.replace(4, x, ed.source(other), precedence(other))
		}
	}
}

// phrases returns the short expressions of type t in decl that are more than a name.
func (ed *editor) phrases(decl *ast.FuncDecl, t types.Type) (phrases []ast.Expr) {
	if decl == nil {
		return nil
	}
	for _, x := range all[ast.Expr](decl.Body) {
		switch x.(type) {
		case *ast.BinaryExpr, *ast.IndexExpr, *ast.CallExpr, *ast.SliceExpr:
			if tv := ed.Info.Types[x]; tv.IsValue() && x.End()-x.Pos() < 32 && types.Identical(types.Default(tv.Type), types.Default(t)) {
				phrases = append(phrases, x)
			}
		}
	}
	return phrases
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
	for _, literal := range all[*ast.BasicLit](ed.roots()...) {
		if n, err := strconv.Atoi(literal.Value); err == nil && n > 1 && !slices.Contains(texts, literal.Value) {
			texts = append(texts, literal.Value)
		}
	}
	return first(5, texts)
}
