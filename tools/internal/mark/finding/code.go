package finding

import (
	"context"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"eightqueens/tools/internal/mark/mend"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/judge"
)

// code is the learner's, with what is known of how it fails. It has no Package if it does not compile.
type code struct {
	mend.Request
	*source.Package
	ctx     context.Context
	failure judge.Failure

	parents   map[ast.Node]ast.Node
	funcs     []*source.Func // the one that fails, and then those that it can call
	recursive []*ast.CallExpr
	reached   map[source.Position]bool // the blocks that the failing call enters; nil if that is not known
	err       error
}

func examine(ctx context.Context, req mend.Request) *code {
	c := &code{Request: req, ctx: ctx, failure: req.Failure().Failure}
	if req.Failure().Refused() || !req.Toolchain.SafeToCheck(ctx, req.Exercise, req.Files) {
		return c
	}
	p, err := req.Exercise.Check(req.Files)
	if err != nil {
		return c
	}
	c.Package = p
	c.parents = source.Parents(p.Files...)
	c.funcs = p.Reachable(c.failure.Func)
	c.recursive = slices.DeleteFunc(p.RecursiveCalls(), func(call *ast.CallExpr) bool { return source.Holder(c.funcs, call) == nil })
	return c
}

// depth says how far it is worth searching for a change.
func (c *code) depth() mend.Depth {
	switch {
	case slices.Contains([]string{"no-recursion", "uses-recursion", "wrapper"}, c.failure.Mistake):
		return mend.Likeliest
	case c.Package != nil && c.greedy() != nil:
		return mend.Singles
	}
	return mend.Climb
}

func (c *code) at(node ast.Node, kind, format string, args ...any) []Finding {
	return At(c.Work.Files, source.PositionOf(c.Fset, node.Pos()), kind, fmt.Sprintf(format, args...))
}

// all returns the nodes of one type in the functions that the failing call can reach, in source order.
func all[N ast.Node](c *code) []N {
	return slices.DeleteFunc(source.All[N](c.Roots()...), func(node N) bool {
		return !slices.ContainsFunc(c.funcs, func(f *source.Func) bool { return source.SpanOf(f.Body).Holds(source.SpanOf(node)) })
	})
}

// mentions reports whether a node mentions an object after a position.
func (c *code) mentions(node ast.Node, object types.Object, after token.Pos) bool {
	return slices.ContainsFunc(source.All[*ast.Ident](node), func(name *ast.Ident) bool { return name.Pos() >= after && c.Uses[name] == object })
}

// loops returns those around a node in its function, the innermost first.
func (c *code) loops(node ast.Node) (loops []ast.Stmt) {
	for node = c.parents[node]; node != nil; node = c.parents[node] {
		switch s := node.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			loops = append(loops, s.(ast.Stmt))
		case *ast.FuncLit:
			return loops
		}
	}
	return loops
}

// blocks returns the lines of the sites that an observation has reached.
func (c *code) blocks(o judge.Observation) map[source.Position]bool {
	lines := map[source.Position]bool{}
	for number := range o.Sites {
		if site, own := c.Program.Site(number); own {
			lines[site.Position()] = true
		}
	}
	return lines
}

// runs reports whether the failing call may enter the block that holds a node.
func (c *code) runs(node ast.Node) bool {
	if c.reached == nil && c.failure.Request != nil && c.err == nil {
		var seen []judge.Observation
		seen, c.err = judge.Observe(c.ctx, c.Program, []wire.Call{*c.failure.Request})
		if c.err == nil && seen[0].Whole {
			c.reached = c.blocks(seen[0])
		}
	}
	for ; c.reached != nil && node != nil; node = c.parents[node] {
		switch node.(type) {
		case *ast.BlockStmt, *ast.CaseClause:
			return c.reached[source.PositionOf(c.Fset, node.Pos())] || c.reached[source.PositionOf(c.Fset, c.parents[node].Pos())]
		}
	}
	return true
}
