package search

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
)

// A Cut is a condition that decides whether the search goes deeper.
type Cut struct {
	Cond   ast.Expr
	Init   ast.Stmt // what stands before it in its if, or nil
	When   bool     // the value with which it cuts
	Ends   bool     // it is in no loop, and after it the call goes no deeper at all
	Later  bool     // it cuts only the later choices of a loop, and not the one in hand
	Choice []string // the variables of the loops around it
}

// branches is a set of the ways in which one function goes deeper. Its low bits are the
// places that do, and its high bits the further turns of each loop around them.
type branches uint64

const placeBits = 48

// fewer reports whether b lacks some of other, and has none of its own.
func (b branches) fewer(other branches) bool { return b != other && b&^other == 0 }

// A flow goes through a function backwards, and works out which branches each statement
// can still come to. A condition cuts if one of its
// outcomes comes to fewer than the other.
type flow struct {
	*Search
	places []ast.Node

	// What lies ahead after a jump, by its label. Each loop and switch has a flow of its own.
	breaks, continues map[string]branches
	loops             int // that go deeper, around the statement in hand
	choice            []string
}

func (s *Search) findCuts(f *Func) {
	if !f.cyclesWith(f) {
		return
	}
	w := flow{Search: s, breaks: map[string]branches{}, continues: map[string]branches{}}
	ast.Inspect(f.Body, func(node ast.Node) bool {
		if slices.ContainsFunc(s.callees(node), f.cyclesWith) {
			w.places = append(w.places, node)
		}
		return s.byNode[node] == nil || !s.byNode[node].bound
	})
	f.Branches = len(w.places)
	ast.Inspect(f.Body, func(node ast.Node) bool {
		if f.Loop == nil && BodyOf(node) != nil && w.in(node) != 0 {
			f.Loop = node.(ast.Stmt)
		}
		return s.byNode[node] == nil
	})
	w.list(f.Body.List, 0)
}

// BodyOf returns that of a loop, or nil for any other node.
func BodyOf(node ast.Node) *ast.BlockStmt {
	switch node := node.(type) {
	case *ast.ForStmt:
		return node.Body
	case *ast.RangeStmt:
		return node.Body
	}
	return nil
}

// in returns the branches within a node, which may be nil.
func (w flow) in(node ast.Node) (b branches) {
	for i, place := range w.places {
		if node != nil && node.Pos() <= place.Pos() && place.End() <= node.End() {
			b |= 1 << (i % placeBits)
		}
	}
	return b
}

func (w flow) add(cut Cut) {
	if w.program.Info.Types[cut.Cond].Value == nil {
		cut.Choice = w.choice
		w.Cuts = append(w.Cuts, cut)
	}
}

// decide adds a condition if it cuts.
func (w flow) decide(init ast.Stmt, cond ast.Expr, ifTrue, ifFalse branches) {
	if w.passesUp(init, cond) || !ifTrue.fewer(ifFalse) && !ifFalse.fewer(ifTrue) {
		return
	}
	w.add(Cut{
		Cond: cond, Init: init, When: ifTrue.fewer(ifFalse),
		Ends:  w.loops == 0 && ifTrue&ifFalse == 0,
		Later: (ifTrue^ifFalse)%(1<<placeBits) == 0,
	})
}

// passesUp reports whether a condition only asks if a deeper call has found an answer. To
// set that call's result against a bound is more than that.
func (w flow) passesUp(init ast.Stmt, cond ast.Expr) bool {
	x, _ := cond.(*ast.BinaryExpr)
	bounds := x != nil && slices.Contains([]token.Token{token.LSS, token.LEQ, token.GTR, token.GEQ}, x.Op)
	return w.in(cond) != 0 || w.in(init) != 0 && !bounds
}

// shortCircuits adds each condition such as the first of "fits(x) && search(x)".
func (w flow) shortCircuits(root ast.Node) {
	if root == nil {
		return
	}
	ast.Inspect(root, func(node ast.Node) bool {
		x, ok := node.(*ast.BinaryExpr)
		if ok && (x.Op == token.LAND || x.Op == token.LOR) && w.in(x.X) == 0 && w.in(x.Y) != 0 {
			w.add(Cut{Cond: x.X, When: x.Op == token.LOR})
		}
		return w.byNode[node] == nil
	})
}

func (w flow) list(statements []ast.Stmt, after branches) branches {
	for _, s := range slices.Backward(statements) {
		after = w.statement(s, "", after)
	}
	return after
}

// statement returns the branches that lie ahead at the start of s, given those at its end.
func (w flow) statement(s ast.Stmt, label string, after branches) branches {
	switch s := s.(type) {
	case *ast.BlockStmt:
		return w.list(s.List, after)
	case *ast.LabeledStmt:
		return w.statement(s.Stmt, s.Label.Name, after)
	case *ast.BranchStmt:
		return w.jump(s, after)
	case *ast.IfStmt:
		ifTrue := w.list(s.Body.List, after)
		ifFalse := w.statement(s.Else, "", after)
		w.decide(s.Init, s.Cond, ifTrue, ifFalse)
		w.shortCircuits(s.Cond)
		return w.in(s) | ifTrue | ifFalse
	case *ast.ForStmt, *ast.RangeStmt:
		return w.in(s) | w.loop(s, label, after) | after
	case *ast.SwitchStmt:
		return w.in(s) | w.clauses(s.Body, s.Tag == nil, label, after)
	case *ast.TypeSwitchStmt:
		return w.in(s) | w.clauses(s.Body, false, label, after)
	case *ast.ReturnStmt:
		after = 0
	}
	w.shortCircuits(s)
	return w.in(s) | after
}

func (w flow) jump(s *ast.BranchStmt, after branches) branches {
	label := ""
	if s.Label != nil {
		label = s.Label.Name
	}
	switch s.Tok {
	case token.BREAK:
		return w.breaks[label]
	case token.CONTINUE:
		return w.continues[label]
	}
	return after
}

// with returns some jumps, and one more with and without its label.
func with(jumps map[string]branches, label string, ahead branches) map[string]branches {
	jumps = maps.Clone(jumps)
	jumps[""] = ahead
	jumps[label] = ahead
	return jumps
}

func (w flow) loop(s ast.Stmt, label string, after branches) branches {
	again := after
	if w.in(BodyOf(s)) != 0 {
		again |= 1 << (placeBits + w.loops)
		w.loops++
		w.choice = slices.Concat(w.choice, loopVariables(s))
		if s, ok := s.(*ast.ForStmt); ok {
			for _, cond := range Conjuncts(s.Cond)[1:] { // the first only says that there are more choices
				w.add(Cut{Cond: cond})
			}
		}
	}
	w.breaks = with(w.breaks, label, after)
	w.continues = with(w.continues, label, again)
	return w.list(BodyOf(s).List, again)
}

// Conjuncts returns the parts of a condition between its && signs.
func Conjuncts(cond ast.Expr) []ast.Expr {
	if x, ok := cond.(*ast.BinaryExpr); ok && x.Op == token.LAND {
		return append(Conjuncts(x.X), x.Y)
	}
	return []ast.Expr{cond}
}

func loopVariables(loop ast.Stmt) (names []string) {
	var variables []ast.Expr
	switch loop := loop.(type) {
	case *ast.RangeStmt:
		variables = []ast.Expr{loop.Key, loop.Value}
	case *ast.ForStmt:
		if init, ok := loop.Init.(*ast.AssignStmt); ok {
			variables = init.Lhs
		}
	}
	for _, x := range variables {
		if x != nil && types.ExprString(x) != "_" {
			names = append(names, types.ExprString(x))
		}
	}
	return names
}

// clauses goes through those of a switch. Only one with no tag has conditions.
func (w flow) clauses(body *ast.BlockStmt, conditions bool, label string, after branches) branches {
	w.breaks = with(w.breaks, label, after)
	otherwise := after
	for _, s := range body.List {
		if clause := s.(*ast.CaseClause); clause.List == nil {
			otherwise = w.list(clause.Body, after)
		}
	}
	for _, s := range slices.Backward(body.List) {
		clause := s.(*ast.CaseClause)
		if clause.List == nil {
			continue
		}
		taken := w.list(clause.Body, after)
		for _, cond := range clause.List {
			if conditions {
				w.decide(nil, cond, taken, otherwise)
				w.shortCircuits(cond)
			}
		}
		otherwise |= taken | w.in(clause)
	}
	return otherwise
}
