package mend

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"eightqueens/tools/internal/source"
)

// A slot is a stretch of source that can hold several texts, and choose among them
// as it runs. It is an expression, a statement, a gap, or the inside of a block.
type slot struct {
	source.Span
	parent *slot
	inner  []*slot // in source order

	open, close string // go round the choice
	lead        string // goes before each text
	block       bool
	broken      bool // it does not compile as a slot

	fixed string // if set, this is no choice, and stands for the source
	after string // follows it in any case

	number int
	texts  []string // beside the learner's own
}

func (s *slot) add(inner *slot) *slot {
	inner.parent, s.inner = s, append(s.inner, inner)
	return inner
}

// addSlots adds those of node to outer.
func (ed *editor) addSlots(outer *slot, node ast.Node) {
	switch node := node.(type) {
	case *ast.UnaryExpr:
		if node.Op == token.ARROW {
			return // a select takes a receive only as it is
		}
		outer = ed.addValue(outer, node)
	case *ast.ArrayType:
		return // its length has to be a constant
	case *ast.GenDecl:
		if node.Tok != token.VAR || outer.parent == nil {
			return
		}
	case ast.Expr:
		outer = ed.addValue(outer, node)
	case ast.Stmt:
		if loop, ok := ed.parents[node].(*ast.ForStmt); ok && loop.Post == node {
			outer = outer.add(&slot{Span: source.SpanOf(node), open: "func() {" + uncounted, close: "}()"})
		} else if slices.Contains(statements(ed.parents[node]), node) && !declares(node) {
			outer = outer.add(&slot{Span: source.SpanOf(node)})
		}
	}
	whole, isBlock := ed.inside(node)
	if !isBlock {
		for _, child := range children(node) {
			ed.addSlots(outer, child)
		}
		return
	}
	for _, child := range children(node) {
		if child.Pos() < whole.From { // what a case tests
			ed.addSlots(outer, child)
		}
	}
	block := outer.add(&slot{Span: whole, block: true})
	if body, fn := ed.function(node); body == node && fn != nil && fn.Results().Len() > 0 {
		block.after = "\npanic(0)" // or the choices would hide that it always returns
	}
	for _, g := range ed.gaps(node) {
		block.add(&slot{Span: source.Empty(g.at), open: ";", close: ";"})
		if g.next != nil {
			ed.addSlots(block, g.next)
		}
	}
}

// addValue returns a new slot for x if it can have one, and otherwise outer.
func (ed *editor) addValue(outer *slot, node ast.Expr) *slot {
	if !ed.standsAlone(node) {
		return outer
	}
	return outer.add(&slot{Span: source.SpanOf(node), open: "(func() " + ed.typeText(ed.TypeOf(node)) + " {" + uncounted, lead: "return ", close: "; panic(0) }())"})
}

func children(parent ast.Node) (nodes []ast.Node) {
	ast.Inspect(parent, func(node ast.Node) bool {
		if node != parent && node != nil {
			nodes = append(nodes, node)
		}
		return node == parent
	})
	return nodes
}

// standsAlone reports whether x is one value that is only read, and means the
// same in brackets of its own whatever operator is changed within it.
func (ed *editor) standsAlone(x ast.Expr) bool {
	tv := ed.Info.Types[x]
	if _, isTuple := tv.Type.(*types.Tuple); !tv.IsValue() || tv.IsNil() || isTuple {
		return false
	}
	switch x := x.(type) {
	case *ast.ParenExpr, *ast.FuncLit:
		return false
	case *ast.CompositeLit:
		if x.Type == nil {
			return false
		}
	}
	switch parent := ed.parents[x].(type) {
	case *ast.BinaryExpr:
		return parent.Op.Precedence() <= token.EQL.Precedence() && precedence(x) > max(parent.Op.Precedence(), token.LAND.Precedence())
	case *ast.CallExpr:
		return parent.Fun != x
	case *ast.IndexExpr, *ast.SliceExpr, *ast.AssignStmt:
		return !ed.isTarget(x)
	case *ast.KeyValueExpr:
		return parent.Value == x
	case *ast.RangeStmt:
		return parent.X == x
	case *ast.IfStmt, *ast.ForStmt, *ast.SwitchStmt, *ast.CaseClause, *ast.ReturnStmt, *ast.SendStmt, *ast.ValueSpec, *ast.CompositeLit:
		return true
	}
	return false
}

// find returns the smallest slot below s that can take a patch of the given span, or nil.
func (s *slot) find(target source.Span, wide bool) *slot {
	for _, inner := range s.inner {
		// Only a gap takes an insertion, but a gap may lie in any slot.
		if !inner.Holds(target) || inner.fixed != "" {
			continue
		}
		if found := inner.find(target, wide); found != nil {
			return found
		}
		if !inner.broken && (wide && inner.block || !wide && (target.From < target.To || inner.Span == target && !inner.block)) {
			return inner
		}
	}
	return nil
}

// within reports whether s is outer, or lies in it.
func (s *slot) within(outer *slot) bool { return s != nil && (s == outer || s.parent.within(outer)) }
