package mend

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
)

// Many edits can make wrong code pass. Most are tricks, which would teach the wrong thing.

// fitsMistake gives the kind of edit that removes a mistake which the judge has named.
var fitsMistake = map[string]string{
	"undo": NoUndo, "aliasing": SharedMemory, "mutates-input": SharedMemory, "lost-result": LostResult,
}

// choose makes a mend of the best of the attempts that have passed, or else of the next best.
func (r *round) choose() {
	if r.passing == nil {
		return
	}
	passing := r.undisguised()
	r.passing = nil
	for len(passing) > 0 && !r.over() {
		best := 0
		for i := range passing {
			if r.better(passing[i], passing[best]) {
				best = i
			}
		}
		r.finish(r.draftOf(passing[best].variants))
		passing = slices.Delete(passing, best, best+1)
	}
}

// better reports whether a teacher would sooner give a than b, which is at least as likely.
func (r *round) better(a, b attempt) bool {
	const clearly = 1.15 // times the steps
	x, y := a.variants[0], b.variants[0]
	named, isNamed := fitsMistake[r.Failure().Mistake]
	switch {
	case x.patches[0].Span == y.patches[0].Span && a.Steps == b.Steps && x.isZero() != y.isZero():
		return x.isZero() // the name is only ever 0 there
	case isNamed && (x.note.kind == named) != (y.note.kind == named):
		return x.note.kind == named
	case x.cost != y.cost:
		return x.cost < y.cost
	case float64(a.Steps)*clearly < float64(b.Steps):
		return true
	case float64(b.Steps)*clearly < float64(a.Steps):
		return false
	case x.deletes() != y.deletes():
		return x.deletes()
	case x.note.names() != y.note.names():
		return x.note.names()
	}
	// Of two copies on a line, the second is the one that was pasted and not changed.
	return x.how == y.how && r.line(x.patches[0].From) == r.line(y.patches[0].From)
}

// undisguised returns the attempts that have passed, with a deletion in the place of each that
// only makes some code do nothing. An edit that fits the named mistake is no disguise.
func (r *round) undisguised() []attempt {
	r.allow(gatherEffort)
	untried := slices.DeleteFunc(slices.Clone(r.variants), func(v variant) bool {
		return !v.deletes() && !r.isPlainer(v) || slices.ContainsFunc(r.passing, func(a attempt) bool { return a.variants[0].same(v) })
	})
	for a := range r.tryEach(added(nil, untried)) {
		r.note(a)
	}
	return slices.DeleteFunc(slices.Clone(r.passing), func(a attempt) bool {
		e := a.variants[0]
		if e.deletes() || e.note.names() && e.note.kind == fitsMistake[r.Failure().Mistake] {
			return false
		}
		return slices.ContainsFunc(r.passing, func(deletion attempt) bool {
			gone := deletion.variants[0].removes
			return (gone.Holds(e.patches[0].Span) || e.note == noteUndo && gone.Holds(e.cause)) && deletion.Steps <= a.Steps
		})
	})
}

// isPlainer reports whether v puts 0 where an edit that has passed puts something else.
func (r *round) isPlainer(v variant) bool {
	return v.isZero() && slices.ContainsFunc(r.passing, func(a attempt) bool { return a.variants[0].patches[0].Span == v.patches[0].Span })
}

func (e edit) isZero() bool { return e.patches[0].Text == "0" }

// deletes reports whether all that e does is to take code out.
func (e edit) deletes() bool { return e.removes != source.Span{} }

// isTrick reports whether some edits leave code that nobody would write.
func (r *round) isTrick(variants []variant) bool {
	after := r.search.editor(r.draftOf(variants))
	return after == nil || after.oddities() > r.oddities()
}

// oddities counts the parts of the code that do nothing, or always the same: 0 + x, i/i, x = x, if true.
func (ed *editor) oddities() (n int) {
	for _, node := range source.All[ast.Node](ed.Roots()...) {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			n += btoi(ed.isIdle(node.X, node.Op, node.Y) || ed.Info.Types[node].Value != nil && is(ed.TypeOf(node), types.IsBoolean))
			n += btoi(ed.cancels(node))
		case *ast.AssignStmt:
			if len(node.Lhs) == 1 && node.Tok != token.DEFINE {
				n += btoi(ed.isIdle(node.Lhs[0], node.Tok, node.Rhs[0]))
			}
		case *ast.IfStmt:
			n += btoi(ed.Info.Types[node.Cond].Value != nil || len(node.Body.List) == 0)
		case *ast.ForStmt:
			n += btoi(len(node.Body.List) == 0 && node.Post == nil || ed.movesBound(node))
		case *ast.UnaryExpr:
			inner, ok := ast.Unparen(node.X).(*ast.UnaryExpr)
			n += btoi(ok && inner.Op == node.Op)
		}
	}
	return n
}

// movesBound reports whether a loop that counts has a bound which its body changes.
func (ed *editor) movesBound(loop *ast.ForStmt) bool {
	test, isTest := loop.Cond.(*ast.BinaryExpr)
	if !isTest || loop.Post == nil || precedence(test) != token.EQL.Precedence() {
		return false
	}
	return slices.ContainsFunc(source.All[ast.Stmt](loop.Body), func(s ast.Stmt) bool {
		return slices.ContainsFunc(source.Targets(s), func(x ast.Expr) bool {
			return is(ed.TypeOf(x), types.IsInteger) && ed.mentions(ed.textOf(x), test.Y) != nil
		})
	})
}

// isIdle reports whether an operation has the same operand twice, or a constant that makes it needless.
func (ed *editor) isIdle(x ast.Expr, op token.Token, y ast.Expr) bool {
	a, b := ed.textOf(ast.Unparen(x)), ed.textOf(ast.Unparen(y))
	switch op {
	case token.ADD, token.ADD_ASSIGN:
		return a == "0" || b == "0"
	case token.MUL, token.MUL_ASSIGN:
		return a == "0" || a == "1" || b == "0" || b == "1"
	case token.QUO, token.REM:
		return a == b || a == "0" || b == "1"
	case token.SHL, token.SHR:
		return a == "0" || b == "0"
	case token.SUB, token.SUB_ASSIGN, token.OR, token.AND, token.XOR, token.AND_NOT:
		return a == b || a == "0" || b == "0"
	case token.LAND, token.LOR:
		return a == b || ed.Info.Types[x].Value != nil || ed.Info.Types[y].Value != nil
	case token.LSS, token.GEQ:
		return a == b || strings.HasPrefix(a, "len(") && strings.HasSuffix(a, ")") && b == "0"
	case token.EQL:
		half, ok := ast.Unparen(x).(*ast.BinaryExpr)
		return a == b || b == "0" && ok && half.Op == token.QUO
	}
	return a == b
}

// cancels reports whether x adds what it has just taken off, or the other way round: n - 1 + 1.
func (ed *editor) cancels(x *ast.BinaryExpr) bool {
	left, ok := ast.Unparen(x.X).(*ast.BinaryExpr)
	if !ok || precedence(x) != token.ADD.Precedence() || precedence(left) != precedence(x) {
		return false
	}
	constants := ed.Info.Types[left.Y].Value != nil && ed.Info.Types[x.Y].Value != nil
	return constants || left.Op != x.Op && ed.textOf(left.Y) == ed.textOf(x.Y) || x.Op == token.SUB && ed.textOf(left.X) == ed.textOf(x.Y)
}
