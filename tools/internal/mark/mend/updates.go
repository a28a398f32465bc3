package mend

import (
	"go/ast"
	"go/types"
	"strings"

	"eightqueens/tools/internal/source"
)

// variableUpdates proposes what is commonly done to a variable, and as commonly forgotten.
func (ed *editor) variableUpdates(g gap, v value, insert func(int, string) *edit) {
	// At the top of a function, or just after the variable is set, is where it is made ready.
	fn, atTop := ed.parents[g.list].(*ast.FuncDecl)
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
		insert(1, "close("+v.text+")")
		insert(1, "<-"+v.text)
		return
	case as[*types.Slice](v.typ) != nil:
		if is(element(v.typ), types.IsOrdered) && ready {
			insert(2, "slices.Sort("+v.text+")")
			insert(2, v.text+" = slices.Sorted(slices.Values("+v.text+"))")
		}
		ed.ownCopy(g, v, cost-btoi(ready)-btoi(atTop && ready && fn.Name.IsExported()), insert)
		insert(cost, v.text+" = "+v.text+"[:len("+v.text+")-1]")
		for _, name := range first(3, ed.named(g.at, element(v.typ))) {
			if as[*types.Slice](element(v.typ)) != nil {
				name = "slices.Clone(" + name + ")"
			}
			insert(4-btoi(g.next == nil || g.previous == nil || ed.explores(g.next)), v.text+" = append("+v.text+", "+name+")")
		}
		if ed.explores(g.next) && is(element(v.typ), types.IsInteger) {
			ed.placings(g, v, insert)
		}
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
		if atTop && g.previous == nil && fn.Name.IsExported() && ed.Types.Scope().Lookup(v.text) != nil { // it is left from the call before
			insert(1, v.text+" = "+ed.constants(v.typ)[0])
		}
		if g.next == nil && !strings.Contains(v.text, "*") { // as in previous = node, at the end of a turn
			for _, name := range first(3, ed.named(g.at, v.typ)) {
				insert(4, v.text+" = "+name)
			}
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

// ownCopy proposes that a slice get memory of its own. To one that a closure only captures, that is no help.
func (ed *editor) ownCopy(g gap, slice value, cost int, insert func(int, string) *edit) {
	_, variable := ed.Types.Scope().Innermost(g.at).LookupParent(slice.text, g.at)
	if variable != nil && !source.SpanOf(ed.parents[ed.bodyOf(g.list)]).Contains(variable.Pos()) {
		return
	}
	clone := insert(cost, slice.text+" = slices.Clone("+slice.text+")")
	clone.note = noteShared
	if g.next != nil && strings.Contains(ed.textOf(g.next), slice.text) {
		clone.cause = source.SpanOf(g.next)
	}
}

// placings proposes to write a choice down before it is explored, as with board[row] = col.
func (ed *editor) placings(g gap, board value, insert func(int, string) *edit) {
	for _, index := range first(4, ed.named(g.at, types.Typ[types.Int])) {
		for _, choice := range first(2, ed.named(g.at, element(board.typ))) {
			insert(2, board.text+"["+index+"] = "+choice)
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
