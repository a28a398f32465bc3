package finding

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
)

// referenceBranches reports whether the reference finds its answer by recursion. A list of all
// the answers does not count, as loops can build that in many ways.
func (c *code) referenceBranches() bool {
	reference, err := c.Exercise.Check(c.Exercise.Solution())
	if err != nil {
		return false
	}
	funcs := reference.Reachable(c.failure.Func)
	if len(funcs) == 0 {
		return false
	}
	results := funcs[0].Object.Type().(*types.Signature).Results()
	if results.Len() == 1 && strings.HasPrefix(results.At(0).Type().String(), "[]") && len(c.recursive) == 0 {
		return false
	}
	return slices.ContainsFunc(reference.RecursiveCalls(), func(call *ast.CallExpr) bool { return source.Holder(funcs, call) != nil })
}

// greedy finds the choice that is final, in code that neither recurses nor goes back.
func (c *code) greedy() []Finding {
	if len(c.recursive) > 0 || !c.answersWrongly() || c.searchesOtherwise() || !c.referenceBranches() || c.constantHelpers() != nil {
		return nil
	}
	var choice ast.Stmt
	for _, s := range all[ast.Stmt](c) {
		loops := c.loops(s)
		if loops == nil || choice != nil && slices.Contains(c.loops(choice), loops[len(loops)-1]) {
			continue
		}
		if slices.ContainsFunc(source.Targets(s), func(x ast.Expr) bool { return c.steers(c.Container(x), s, loops[len(loops)-1]) }) {
			choice = s
		}
	}
	if choice == nil {
		return nil
	}
	// The place to show is where the choice is settled.
	if block, ok := c.parents[choice].(*ast.BlockStmt); ok {
		if test, ok := c.parents[block].(*ast.IfStmt); ok {
			choice = cmp.Or(leaves(block), ast.Stmt(test))
		}
	}
	return c.at(choice, "greedy", "This choice is final: no function calls itself, and nothing goes back to try another. "+
		"A choice that fits now can still lead nowhere later.")
}

// steers reports whether what s changes outlives a turn of a loop, and is read in it.
func (c *code) steers(variable types.Object, s, loop ast.Stmt) bool {
	if variable == nil || source.SpanOf(loop).Contains(variable.Pos()) {
		return false
	}
	return slices.ContainsFunc(source.All[*ast.Ident](loop), func(name *ast.Ident) bool {
		_, isRanged := c.parents[name].(*ast.RangeStmt)
		return c.Uses[name] == variable && !source.SpanOf(s).Contains(name.Pos()) && !isRanged
	})
}

// searchesOtherwise reports whether the code may try every choice with no recursion: by going
// back, from a table, through all subsets, or in a lesson that it imports.
func (c *code) searchesOtherwise() bool {
	for _, node := range all[ast.Node](c) {
		switch node := node.(type) {
		case *ast.ForStmt:
			if node.Post == nil && len(c.loops(node)) == 0 {
				return true
			}
		case *ast.BinaryExpr:
			if node.Op == token.SHL {
				return true
			}
		case *ast.IndexExpr:
			if offset, ok := node.Index.(*ast.BinaryExpr); ok && c.Info.Types[offset.Y].Value == nil && c.isTable(node) {
				return true
			}
		case *ast.SelectorExpr:
			if f, ok := c.Uses[node.Sel].(*types.Func); ok && f.Pkg() != nil && strings.HasPrefix(f.Pkg().Path(), "eightqueens/") && f.Signature().Results().String() != "(bool)" {
				return true
			}
		}
	}
	return false
}

// isTable reports whether an element is of numbers that the code itself fills in.
func (c *code) isTable(entry *ast.IndexExpr) bool {
	return slices.ContainsFunc(all[ast.Stmt](c), func(s ast.Stmt) bool {
		return slices.ContainsFunc(source.Targets(s), func(x ast.Expr) bool { return c.Container(x) == c.Container(entry) })
	})
}

// oneChoice finds a recursion that never branches.
func (c *code) oneChoice() []Finding {
	if len(c.recursive) != 1 || c.loops(c.recursive[0]) != nil || c.inCallback(c.recursive[0]) || !c.referenceBranches() {
		return nil
	}
	return c.at(c.recursive[0], "greedy", "This is the only call that goes deeper, and it is made at most once. So after it comes back, no other choice is tried.")
}

func (c *code) inCallback(node ast.Node) bool {
	holder := source.Holder(c.Funcs(), node)
	return slices.ContainsFunc(source.All[*ast.FuncLit](holder.Body), func(f *ast.FuncLit) bool { return source.SpanOf(f).Holds(source.SpanOf(node)) })
}
