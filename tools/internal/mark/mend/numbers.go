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

// number proposes other sums for x.
func (ed *editor) number(x ast.Expr, t types.Type) {
	if literal, ok := x.(*ast.BasicLit); ok {
		if n, err := strconv.Atoi(strings.TrimSuffix(literal.Value, ".0")); err == nil {
			if kind := ed.typeText(t); n < 10 && (kind == "byte" || kind == "uint8" || kind == "rune") {
				ed.add(1, source.SpanOf(x), "'"+literal.Value+"'").note = noteDigit
			}
			if _, inTable := ed.parents[x].(*ast.CompositeLit); inTable && n > 0 {
				ed.add(1, source.SpanOf(x), "-"+literal.Value)
			}
			for _, near := range []int{n + 1, n - 1} {
				ed.replace(1, x, strconv.Itoa(near)+strings.TrimPrefix(literal.Value, strconv.Itoa(n)), token.UnaryPrec)
			}
		}
	}
	parent, inSum := ed.parents[ed.outside(x)].(*ast.BinaryExpr)
	inSum = inSum && parent.Op.Precedence() > token.EQL.Precedence()
	constant := ed.Info.Types[x].Value != nil
	cost := 3
	if constant {
		cost = 2
	}
	for _, text := range slices.Concat(ed.constants(t), ed.lengths(x.Pos())) {
		ed.replace(min(cost, 3-btoi(text == "0")), x, text, token.UnaryPrec)
	}
	if constant {
		for _, text := range ed.literals() {
			ed.add(3, source.SpanOf(x), text)
		}
	}
	if _, ok := x.(*ast.BasicLit); ok {
		ed.nearNames(x, t)
		if len(ed.textOf(x)) > 2 { // it may be a mask
			ed.extend(3, x, token.SHL, "1")
			ed.extend(3, x, token.SHR, "1")
		}
		return
	}

	if !inSum || parent.Op != token.ADD && parent.Op != token.SUB { // else the whole sum gets it
		ed.extend(1, x, token.ADD, "1")
		ed.extend(1, x, token.SUB, "1")
	}
	text := ed.operand(x, token.UnaryPrec)
	ed.replace(3, x, "-"+text, token.UnaryPrec)
	if precedence(x) == token.ADD.Precedence() {
		ed.add(3, source.SpanOf(x), "max(0, "+ed.textOf(x)+")")
	}
	if sum, ok := x.(*ast.BinaryExpr); ok && sum.Op == token.SUB {
		ed.add(2, source.SpanOf(x), "max("+ed.textOf(x)+", "+ed.textOf(sum.Y)+"-"+ed.operand(sum.X, token.MUL.Precedence())+")").how = "abs"
	}
	for _, v := range ed.values(x.Pos()) {
		if fn := as[*types.Signature](v.typ); fn != nil && fn.Params().Len() == 1 && fn.Results().Len() == 1 &&
			types.Identical(fn.Params().At(0).Type(), t) && types.Identical(fn.Results().At(0).Type(), t) {
			ed.add(1+btoi(precedence(x) > token.UnaryPrec)*2, source.SpanOf(x), v.text+"("+ed.textOf(x)+")").how = v.text
		}
	}
	if !inSum || precedence(x) < token.UnaryPrec {
		ed.terms(x, t)
	}
}

// outside returns x with any brackets around it.
func (ed *editor) outside(x ast.Expr) ast.Expr {
	if brackets, ok := ed.parents[x].(*ast.ParenExpr); ok {
		return ed.outside(brackets)
	}
	return x
}

// nearNames proposes, for a literal, one more or less than a name.
func (ed *editor) nearNames(x ast.Expr, t types.Type) {
	for _, name := range first(6, slices.Concat(ed.named(x.Pos(), t), ed.lengths(x.Pos()))) {
		ed.replace(3, x, name+" + 1", token.ADD.Precedence())
		ed.replace(3, x, name+" - 1", token.SUB.Precedence())
	}
}

// terms proposes a term or a factor that x lacks.
func (ed *editor) terms(x ast.Expr, t types.Type) {
	sum, product := token.ADD.Precedence(), token.MUL.Precedence()
	for _, literal := range append([]string{"2"}, ed.literals()...) {
		ed.extend(3, x, token.MUL, literal)
		ed.extend(4, x, token.QUO, literal)
		ed.extend(5, x, token.REM, literal)
		ed.replace(5, x, literal+" - "+ed.operand(x, product), sum)
	}
	ed.replace(3, x, "2*"+ed.operand(x, product)+" - 1", sum).how = "2x-1"
	ops := []token.Token{token.SUB, token.MUL}
	addCost := 4
	if call, ok := x.(*ast.CallExpr); ok && ed.Info.Types[call.Fun].IsValue() && !ed.Info.Types[call.Fun].IsBuiltin() {
		addCost = 2 // what is still to come, without what is had already
	}
	bits := strings.Contains(ed.text, "<<")
	if is(t, types.IsFloat) {
		ops = append(ops, token.QUO)
		for _, name := range ed.named(x.Pos(), types.Typ[types.Int]) {
			ed.extend(addCost, x, token.ADD, "float64("+name+")")
			ed.extend(3, x, token.QUO, "float64("+name+")")
			ed.extend(4, x, token.MUL, "float64("+name+")")
		}
	}
	if bits {
		ops = append(ops, token.OR, token.AND, token.AND_NOT)
		ed.extend(3, x, token.SHL, "1")
		ed.extend(3, x, token.SHR, "1")
		ed.replace(3, x, "^"+ed.operand(x, token.UnaryPrec), token.UnaryPrec)
		ed.replace(3, x, "1 << "+ed.operand(x, token.UnaryPrec), product)
	}
	for _, name := range first(8, slices.Concat(ed.named(x.Pos(), t), first(2, ed.lengths(x.Pos())))) {
		ed.extend(addCost, x, token.ADD, name)
		for _, op := range ops {
			ed.extend(4+btoi(op == token.MUL), x, op, name)
		}
		ed.replace(5, x, name+" - 1 - "+ed.operand(x, product), sum).how = "mirror " + name
		ed.replace(5, x, name+" - "+ed.operand(x, product), sum)
		if x, ok := x.(*ast.BinaryExpr); ok && precedence(x) == sum {
			ed.replace(4, x, name+" - "+ed.operand(x.X, product), sum) // counted from the other end
			ed.extend(4, x, token.ADD, name+" - 1")
		}
	}
}
