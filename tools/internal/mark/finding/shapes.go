package finding

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"eightqueens/tools/internal/mark/mend"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/judge"
)

// certain returns the faults that show in the shape of code which gives a wrong answer.
func (c *code) certain() []Finding {
	if c.Package == nil || len(c.funcs) == 0 || c.failure.Unwritten || !c.answersWrongly() {
		return nil
	}
	return slices.Concat(c.powers(), c.lostWrites(), c.constantHelpers(), c.greedy(), c.oneChoice(), c.firstTurns(), c.unreadInputs())
}

// answersWrongly reports whether the failure is in what a call gave back, and not in how it got there.
func (c *code) answersWrongly() bool {
	mistake := c.failure.Mistake
	return c.failure.Fault == nil && !judge.OfMethod(mistake) && mistake != "mutates-input" && mistake != "hard-coded" && mistake != "data-race"
}

// lostWrites finds the changes to a copy that nothing reads again.
func (c *code) lostWrites() (found []Finding) {
	for _, s := range all[ast.Stmt](c) {
		f := source.Holder(c.Funcs(), s)
		for _, target := range source.Targets(s) {
			owner, _ := c.Owner(target).(*types.Var)
			switch {
			case owner == nil || found != nil:
			case owner.Kind() == types.RecvVar && !c.handsOn(f, owner, s.End()) && c.runs(s):
				found = c.at(s, mend.LostWrite, "The receiver `%s` is no pointer, so this changes a copy. The change is lost when the method returns.", owner.Name())
			case owner.Kind() == types.ParamVar && source.SpanOf(f.Type).Contains(owner.Pos()) && c.IsLastUse(s, owner, c.parents) && c.runs(s):
				found = c.at(s, mend.LostWrite, "`%s` is a parameter, so this changes a copy that only this call has. The caller never sees the change.", owner.Name())
			case c.isRangeValue(s, owner) && c.IsLastUse(s, owner, c.parents) && c.runs(s):
				found = c.at(s, mend.LostWrite, "`%s` is the loop's copy of an element, so this leaves the element as it was.", owner.Name())
			}
		}
	}
	return found
}

// isRangeValue reports whether the innermost loop around s declares a variable, as its value.
func (c *code) isRangeValue(s ast.Stmt, variable types.Object) bool {
	loops := c.loops(s)
	if loops == nil {
		return false
	}
	loop, isRange := loops[0].(*ast.RangeStmt)
	return isRange && loop.Value != nil && loop.Value.Pos() == variable.Pos()
}

// handsOn reports whether f passes on or returns the whole of a variable after a position, or calls a method of it.
func (c *code) handsOn(f *source.Func, variable types.Object, after token.Pos) bool {
	return slices.ContainsFunc(source.All[*ast.Ident](f.Body), func(name *ast.Ident) bool {
		selector, selects := c.parents[name].(*ast.SelectorExpr)
		if name.Pos() < after || c.Uses[name] != variable {
			return false
		}
		if !selects {
			return true
		}
		_, isMethod := c.Uses[selector.Sel].(*types.Func)
		return isMethod
	})
}

// firstTurns finds a loop that never takes a second.
func (c *code) firstTurns() []Finding {
	for _, body := range all[*ast.BlockStmt](c) {
		loops := c.loops(body)
		if loops == nil || c.parents[body] != loops[0] || len(body.List) == 0 {
			continue
		}
		goesOn := slices.ContainsFunc(source.All[*ast.BranchStmt](body), func(s *ast.BranchStmt) bool { return s.Tok != token.BREAK })
		if exit := leaves(body); exit != nil && !goesOn && c.runs(body.List[0]) {
			return c.at(exit, mend.FirstTurn, "Every way through this loop leaves it, so it never takes a second turn.")
		}
	}
	return nil
}

// leaves returns the last statement of s, if every way to the end of s is a return or a break.
func leaves(s ast.Stmt) ast.Stmt {
	switch s := s.(type) {
	case *ast.ReturnStmt, *ast.BranchStmt:
		return s
	case *ast.BlockStmt:
		if len(s.List) > 0 {
			return leaves(s.List[len(s.List)-1])
		}
	case *ast.IfStmt:
		if s.Else != nil && leaves(s.Body) != nil {
			return leaves(s.Else)
		}
	}
	return nil
}

// unreadInputs finds a parameter that the function which fails never mentions.
func (c *code) unreadInputs() []Finding {
	f := c.funcs[0]
	for _, field := range f.Type.Params.List {
		for _, name := range field.Names {
			if !c.mentions(f.Body, c.Defs[name], token.NoPos) {
				return c.at(name, "unread-input", "%s never uses `%s`, so that makes no difference to what it does.", c.failure.Func, name.Name)
			}
		}
	}
	return nil
}

// constantHelpers finds a function that is given something, and only returns a constant.
func (c *code) constantHelpers() []Finding {
	for _, f := range c.funcs[1:] {
		if len(f.Body.List) != 1 || f.Type.Params.NumFields() == 0 {
			continue
		}
		s, returns := f.Body.List[0].(*ast.ReturnStmt)
		if returns && len(s.Results) == 1 && c.Info.Types[s.Results[0]].Value != nil && c.runs(s) {
			return c.at(s, "unread-input", "%s gives this answer whatever it is asked.", f.Object.Name())
		}
	}
	return nil
}

// powers finds 2^n, which is no power in Go.
func (c *code) powers() []Finding {
	if c.Package == nil {
		return nil
	}
	for _, x := range all[*ast.BinaryExpr](c) {
		if base := types.ExprString(x.X); x.Op == token.XOR && (base == "2" || base == "10") {
			return c.at(x, "power", "In Go, ^ is the exclusive or of bits, and not a power.")
		}
	}
	return nil
}

// earlyReturns finds a loop over choices that returns whatever the first of them leads to.
func (c *code) earlyReturns() []Finding {
	for _, call := range c.recursive {
		if s, returns := c.parents[call].(*ast.ReturnStmt); returns && c.loops(s) != nil && c.answersWrongly() && c.runs(s) {
			return c.at(s, mend.FirstTurn, "This return leaves the loop at the first choice that gets here, even if that choice leads nowhere.")
		}
	}
	return nil
}
