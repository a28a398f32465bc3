package mend

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/source"
)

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
