package mend

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/lazy"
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

// stringValue proposes other texts for x: the reference's, and its own with another end.
func (ed *editor) stringValue(x ast.Expr) {
	if literal, ok := x.(*ast.BasicLit); ok && strings.HasPrefix(literal.Value, `"`) {
		text := strings.TrimSuffix(literal.Value, `"`)
		for _, end := range []string{`\n`, " ", ":", ","} {
			other, had := strings.CutSuffix(text, end)
			if !had {
				other += end
			}
			e := ed.add(1, source.SpanOf(x), other+`"`)
			e.how = "end with " + end
			e.common = true
		}
	}
	if text := ed.operand(x, token.UnaryPrec); ed.Info.Types[x].Value == nil {
		ed.add(3, source.SpanOf(x), text+"[1:]")
		ed.add(3, source.SpanOf(x), text+"[:len("+text+")-1]")
	}
	for _, wording := range ed.referenceStrings {
		ed.add(2, source.SpanOf(x), wording)
		ed.add(3, source.SpanOf(x), strings.Replace(wording, `\n"`, `"`, 1))
	}
}

// condition proposes other truths for x.
func (ed *editor) condition(x ast.Expr) {
	if name := ed.textOf(x); name == "true" || name == "false" {
		ed.add(1, source.SpanOf(x), strconv.FormatBool(name == "false"))
		if s, isResult := ed.parents[x].(*ast.ReturnStmt); isResult {
			for _, clause := range ed.clauses(s) {
				ed.add(max(clause.cost-1, 1), source.SpanOf(x), clause.text)
			}
		}
		return
	}
	if _, compares := x.(*ast.BinaryExpr); !compares || precedence(x) <= token.LAND.Precedence() {
		ed.replace(1, x, "!"+ed.operand(x, token.UnaryPrec), token.UnaryPrec)
	}
	if _, isPart := ed.parents[x].(ast.Expr); isPart {
		return
	}
	for _, clause := range ed.clauses(x) {
		ed.replace(clause.cost, x, clause.text+" && "+ed.operand(x, token.LAND.Precedence()), token.LAND.Precedence()).how = "&&" + clause.text
		ed.extend(clause.cost, x, token.LOR, clause.text)
		if precedence(x) == token.LAND.Precedence() { // x may guard it
			ed.extend(clause.cost, x, token.LAND, clause.text)
		}
	}
}

type clause struct {
	cost int
	text string
}

// clauses returns the tests that could be missing at a node.
func (ed *editor) clauses(at ast.Node) (clauses []clause) {
	flags := ed.named(at.Pos(), types.Typ[types.Bool])
	decl, _ := around[*ast.FuncDecl](ed, at)
	for _, x := range ed.compounds(decl, types.Typ[types.Bool]) {
		flags = append(flags, ed.operand(x, token.EQL.Precedence()))
	}
	for _, v := range ed.values(at.Pos()) {
		for _, entry := range source.All[*ast.IndexExpr](at) {
			if flag := v.text + "[" + ed.textOf(entry.Index) + "]"; is(element(v.typ), types.IsBoolean) && !slices.Contains(flags, flag) {
				flags = append(flags, flag)
			}
		}
	}
	for _, flag := range flags {
		clauses = append(clauses, clause{3, flag})
		if !strings.ContainsAny(flag, "<=>") {
			clauses = append(clauses, clause{3, "!" + flag})
		}
	}
	clauses = append(clauses, ed.bounds(at)...)
	clauses = append(clauses, ed.remainders(at)...)
	// Names that the node mentions are the likeliest to be missed in it.
	var mentioned []string
	for _, x := range source.All[ast.Expr](at) {
		mentioned = append(mentioned, ed.textOf(x))
	}
	for _, length := range ed.lengths(at.Pos()) {
		if slices.Contains(mentioned, length[len("len("):len(length)-1]) {
			clauses = append(clauses, clause{2, length + " == 0"})
		}
	}
	numbers := first(7, slices.Concat(ed.named(at.Pos(), types.Typ[types.Int]), ed.lengths(at.Pos())))
	for i, a := range numbers {
		cost := 5 - btoi(slices.Contains(mentioned, a))
		for _, test := range []string{" > 0", " >= 0", " == 0"} {
			clauses = append(clauses, clause{cost, a + test})
		}
		for _, b := range numbers[:i] {
			for _, op := range []string{" == ", " != ", " < ", " > "} {
				clauses = append(clauses, clause{cost + 1 - btoi(slices.Contains(mentioned, b)), a + op + b})
			}
		}
	}
	return clauses
}

// remainders returns the tests of whether a division in a node leaves something over.
func (ed *editor) remainders(at ast.Node) (clauses []clause) {
	for _, x := range source.All[*ast.BinaryExpr](at) {
		if x.Op == token.QUO && is(ed.TypeOf(x), types.IsInteger) {
			clauses = append(clauses, clause{1, ed.textOf(x.X) + "%" + ed.textOf(x.Y) + " != 0"})
		}
	}
	return clauses
}

// bounds returns the tests that would keep the indexes in and after a node within their slices.
func (ed *editor) bounds(at ast.Node) (clauses []clause) {
	loop, ok := around[ast.Stmt](ed, at)
	if s, isStatement := at.(ast.Stmt); isStatement || !ok {
		loop = s
	}
	if loop == nil {
		return nil
	}
	for _, x := range source.All[ast.Expr](loop) {
		switch x := x.(type) {
		case *ast.IndexExpr:
			index, length := ed.textOf(x.Index), "len("+ed.textOf(x.X)+")"
			if index != "0" { // that reads better as a test of the length
				clauses = append(clauses, clause{3, index + " < " + length}, clause{3, index + " >= " + length})
			}
		case *ast.SliceExpr:
			if x.High != nil {
				index, length := ed.textOf(x.High), "len("+ed.textOf(x.X)+")"
				clauses = append(clauses, clause{2, index + " <= " + length}, clause{2, index + " > " + length})
			}
		}
	}
	return first(8, clauses)
}

// slice proposes a copy of x, or a part of it.
func (ed *editor) slice(x ast.Expr, t types.Type) {
	text := ed.textOf(x)
	if _, fresh := x.(*ast.CompositeLit); !fresh && text != "nil" && !strings.HasPrefix(text, "make(") {
		if ed.isSorted(x) { // to sort a copy that nothing keeps is only not to sort
			return
		}
		e := ed.add(1, source.SpanOf(x), "slices.Clone("+text+")")
		e.how = "clone"
		e.note = noteShared
		if is(element(t), types.IsOrdered) {
			ed.add(2, source.SpanOf(x), "slices.Sorted(slices.Values("+text+"))")
		}
		if call, isArgument := ed.parents[x].(*ast.CallExpr); isArgument && call.Args[len(call.Args)-1] == x {
			for _, name := range first(3, ed.named(x.Pos(), element(t))) {
				ed.add(3, source.SpanOf(x), "append("+text+", "+name+")")
			}
		}
		for _, part := range []string{"[1:]", "[:len(" + text + ")-1]", "[:0]"} {
			ed.add(4, source.SpanOf(x), text+part)
		}
		for _, name := range first(4, ed.named(x.Pos(), types.Typ[types.Int])) {
			for _, part := range []string{"[:" + name + "]", "[:" + name + "+1]", "[" + name + ":]", "[" + name + "+1:]"} {
				ed.add(4, source.SpanOf(x), text+part)
			}
		}
		return
	}
	for _, text := range ed.makes(x.Pos(), t) {
		ed.add(3, source.SpanOf(x), text)
	}
	var note reason
	if _, isResult := ed.parents[x].(*ast.ReturnStmt); isResult {
		note = noteEmpty
	}
	if inner := element(t); as[*types.Slice](inner) != nil {
		ed.add(1, source.SpanOf(x), ed.typeText(t)+"{{}}").note = note
	} else if is(inner, types.IsString) {
		ed.add(1, source.SpanOf(x), ed.typeText(t)+`{""}`).note = note
	}
}

// isSorted reports whether x is given to a statement that sorts or reverses it.
func (ed *editor) isSorted(x ast.Expr) bool {
	s, ok := around[ast.Stmt](ed, x)
	return ok && inPlace().MatchString(ed.textOf(s))
}

var inPlace = lazy.Regexp(`^(sort\.|slices\.(Sort|Reverse))`)

// makes returns the ways to make a slice or a map at a position.
func (ed *editor) makes(at token.Pos, t types.Type) (texts []string) {
	if as[*types.Map](t) != nil {
		return []string{"make(" + ed.typeText(t) + ")"}
	}
	for _, size := range first(6, slices.Concat(ed.named(at, types.Typ[types.Int]), ed.lengths(at))) {
		texts = append(texts, "make("+ed.typeText(t)+", "+size+")")
	}
	return append(texts, "make("+ed.typeText(t)+", 0)")
}

func (ed *editor) reslice(x *ast.SliceExpr) {
	whole := ed.textOf(x.X)
	ed.add(1, source.SpanOf(x), whole)
	ed.add(2, source.SpanOf(x), whole+"[:len("+whole+")-1]")
	ed.add(2, source.SpanOf(x), whole+"[1:]")
	if x.Low != nil && x.High == nil {
		ed.add(2, source.SpanOf(x), whole+"[:"+ed.textOf(x.Low)+"]")
	} else if x.Low == nil && x.High != nil {
		ed.add(2, source.SpanOf(x), whole+"["+ed.textOf(x.High)+":]")
	}
}

// composite proposes a field that a struct literal leaves out, or another order.
func (ed *editor) composite(x *ast.CompositeLit) {
	for i := 1; i < len(x.Elts); i++ {
		ed.exchange(2, x.Elts[i-1], x.Elts[i])
	}
	for _, f := range ed.fields("", ed.TypeOf(x)) {
		name := f.text[1:]
		if strings.Contains(ed.textOf(x), name+":") {
			continue
		}
		for _, text := range slices.Concat(ed.named(x.Pos(), f.typ), ed.constants(f.typ)[1:], ed.makes(x.Pos(), f.typ)) {
			e := ed.add(2, tokenAt(x.Lbrace, token.LBRACE), "{"+name+": "+text+", ")
			if as[*types.Map](f.typ) != nil && strings.HasPrefix(text, "make(") {
				e.note = noteNilMap
			}
		}
	}
}

func (ed *editor) call(x *ast.CallExpr) {
	for i, a := range x.Args {
		if types.Identical(ed.TypeOf(a), ed.TypeOf(x)) {
			ed.replace(2, x, ed.textOf(a), precedence(a))
		}
		if as[*types.Pointer](ed.TypeOf(a)) != nil {
			ed.add(2, source.SpanOf(x), ed.spliced(source.SpanOf(x), source.Replace(a, "*"+ed.textOf(a))))
		}
		for _, b := range x.Args[i+1:] {
			if types.Identical(ed.TypeOf(a), ed.TypeOf(b)) {
				ed.exchange(1, a, b)
			}
		}
	}
	switch name := ed.textOf(x.Fun); {
	case len(x.Args) == 0:
	case name == "copy" && len(x.Args) == 2:
		ed.add(1, source.SpanOf(x), ed.textOf(x.Args[0])+" = slices.Clone("+ed.textOf(x.Args[1])+")").note = noteCopyLength
	case name == "len" && (as[*types.Slice](element(ed.TypeOf(x.Args[0]))) != nil || is(element(ed.TypeOf(x.Args[0])), types.IsString)):
		ed.add(1, source.SpanOf(x), "len("+ed.textOf(x.Args[0])+"[0])").how = "the width"
	case name == "min":
		ed.add(2, source.SpanOf(x.Fun), "max")
	case name == "max":
		ed.add(2, source.SpanOf(x.Fun), "min")
	case name == "make" && as[*types.Chan](ed.TypeOf(x)) != nil:
		for _, size := range ed.named(x.Pos(), types.Typ[types.Int]) {
			ed.add(1, source.SpanOf(x), "make("+ed.textOf(x.Args[0])+", "+size+")")
		}
	case name == "make" && len(x.Args) == 2:
		ed.add(1, source.SpanOf(x), "make("+ed.textOf(x.Args[0])+", 0, "+ed.textOf(x.Args[1])+")").note = noteLength
	case name == "string" && is(ed.TypeOf(x.Args[0]), types.IsInteger):
		for _, fn := range []string{"strconv.Itoa", "fmt.Sprint"} { // whichever is imported
			ed.add(1, source.SpanOf(x.Fun), fn).note = noteDigits
		}
	case name == "float64":
		if quotient, ok := x.Args[0].(*ast.BinaryExpr); ok && quotient.Op == token.QUO {
			ed.replace(1, x, "float64("+ed.textOf(quotient.X)+") / float64("+ed.textOf(quotient.Y)+")", token.QUO.Precedence()).note = noteDivision
		}
	}
	if selector, ok := x.Fun.(*ast.SelectorExpr); ok {
		ed.receivers(x, selector)
	}
}

// receivers proposes that a package's function be given, or be called on, a value
// in sight: fmt.Fprintf(w, ...) for fmt.Printf(...), rng.IntN for rand.IntN.
func (ed *editor) receivers(x *ast.CallExpr, selector *ast.SelectorExpr) {
	name := selector.Sel.Name
	for _, v := range ed.values(x.Pos()) {
		for _, member := range membersOf(v.typ) {
			if strings.EqualFold(member.Name(), name) {
				ed.add(1, source.SpanOf(selector), v.text+"."+member.Name())
			}
		}
		if writes, _, _ := types.LookupFieldOrMethod(v.typ, true, nil, "Write"); writes != nil && strings.HasPrefix(name, "Print") {
			ed.add(1, source.Between(selector.Sel.Pos(), x.Lparen+1), "Fp"+name[1:]+"("+v.text+", ").how = "write to " + v.text
		}
	}
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}
