package finding

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"eightqueens/tools/internal/mark/mend"
	"eightqueens/tools/internal/source"
)

// lastingMarks finds a change that a recursive function makes before it explores, that steers
// the search, and that nothing takes back.
func (c *code) lastingMarks() []Finding {
	if c.Package == nil || !c.answersWrongly() {
		return nil
	}
	for _, s := range all[*ast.AssignStmt](c) {
		f := source.Holder(c.Funcs(), s)
		after := source.Between(s.End(), c.parents[s].End())
		explores := slices.ContainsFunc(c.recursive, func(call *ast.CallExpr) bool { return after.Holds(source.SpanOf(call)) })
		for _, target := range source.Targets(s) {
			if explores && c.outlives(target, f) && c.accumulates(s, target) && c.onlyWrite(s, c.Container(target), f) && c.runs(s) {
				return c.at(s, mend.NoUndo, "Nothing takes this back. It is still there when the search returns, so the choices that follow see it too.")
			}
		}
	}
	return nil
}

// outlives reports whether a change to x lasts after a call of f.
func (c *code) outlives(x ast.Expr, f *source.Func) bool {
	v, owner := c.Container(x), c.Owner(x)
	isLocal := v != nil && source.SpanOf(f.Body).Contains(v.Pos())
	isCopy := owner != nil && source.Between(f.Type.Pos(), f.Body.End()).Contains(owner.Pos())
	return v != nil && !isLocal && !isCopy
}

// accumulates reports whether s adds to what x holds, or sets something that is tested for being
// unset. Any other value is only overwritten by the next choice.
func (c *code) accumulates(s *ast.AssignStmt, x ast.Expr) bool {
	v := c.Container(x)
	var reads []ast.Expr
	for _, other := range all[ast.Expr](c) {
		_, isPart := c.parents[other].(*ast.IndexExpr)
		if c.Container(other) == v && !isPart && other.Pos() != x.Pos() && !source.SpanOf(s).Holds(source.SpanOf(other)) && c.inRecursion(other) {
			reads = append(reads, other)
		}
	}
	if s.Tok != token.ASSIGN || c.mentions(s.Rhs[0], v, token.NoPos) || types.ExprString(s.Rhs[0]) == "true" {
		return reads != nil
	}
	return slices.ContainsFunc(reads, func(read ast.Expr) bool {
		test, ok := c.parents[read].(*ast.BinaryExpr)
		return ok && (test.Op == token.EQL || test.Op == token.NEQ) && c.Info.Types[test.Y].Value != nil
	})
}

func (c *code) inRecursion(node ast.Node) bool {
	f := source.Holder(c.funcs, node)
	return f != c.funcs[0] || slices.ContainsFunc(c.recursive, func(call *ast.CallExpr) bool { return source.Holder(c.funcs, call) == f })
}

// onlyWrite reports whether s is the only statement of f, or of a helper, that changes a variable.
func (c *code) onlyWrite(s ast.Stmt, variable types.Object, f *source.Func) bool {
	for _, node := range all[ast.Node](c) {
		same := func(x ast.Expr) bool { return c.Container(x) != nil && c.Container(x).Name() == variable.Name() }
		changes := slices.ContainsFunc(slices.Concat(source.Targets(node), c.written(node)), same)
		if changes && !source.SpanOf(s).Holds(source.SpanOf(node)) && (c.inRecursion(node) || source.SpanOf(f.Body).Holds(source.SpanOf(node))) {
			return false
		}
	}
	return true
}

// wayBack finds the statement that follows a recursive call.
func (c *code) wayBack() []Finding {
	for _, block := range all[*ast.BlockStmt](c) {
		for i := 1; i < len(block.List); i++ {
			explores := slices.ContainsFunc(c.recursive, func(call *ast.CallExpr) bool { return source.SpanOf(block.List[i-1]).Holds(source.SpanOf(call)) })
			if _, returns := block.List[i].(*ast.ReturnStmt); explores && !returns && c.loops(block) != nil {
				return c.at(block.List[i], "undo", "This is what runs when the search comes back from a choice.")
			}
		}
	}
	return nil
}
