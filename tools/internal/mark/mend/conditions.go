package mend

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/source"
)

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
