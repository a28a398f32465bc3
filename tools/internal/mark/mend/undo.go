package mend

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
)

// undosAndRepeats proposes to undo, or to repeat, a statement of the same function.
func (ed *editor) undosAndRepeats(g gap, decl *ast.FuncDecl, insert func(int, string) *edit) {
	for _, s := range source.All[ast.Stmt](decl) {
		if !slices.Contains(statements(ed.parents[s]), s) || strings.Contains(ed.textOf(s), "\n") {
			continue
		}
		explored := g.previous != nil && s.End() <= g.previous.Pos() && len(source.All[*ast.CallExpr](g.previous)) > 0
		cost := 4 - btoi(explored)
		if explored && ed.exploresAfter(s, g.at) {
			cost = 1 + btoi(ed.parents[s] != g.list)
		}
		// An undo follows the search that its mark is for. Where that ends in a return, only defer can.
		isMark := ed.isMark(s)
		for _, text := range ed.inverses(s) {
			e := insert(cost, text)
			if isMark && explored && ed.exploresAfter(s, g.at) && source.SpanOf(ed.parents[s]).Contains(g.at) && ed.undoes(text, s) {
				e.blame(s)
			}
			if isMark && g.previous == s && ed.parents[s] == ed.bodyOf(s) && ed.undoes(text, s) {
				insert(2, "defer func() { "+text+" }()").blame(s)
			}
		}
		switch s.(type) {
		case *ast.AssignStmt, *ast.IncDecStmt, *ast.ExprStmt:
			insert(4, strings.Replace(ed.textOf(s), ":=", "=", 1))
		}
	}
}

// blame says that an edit undoes a mark.
func (e *edit) blame(mark ast.Stmt) {
	e.note = noteUndo
	e.cause = source.SpanOf(mark)
}

func (ed *editor) bodyOf(node ast.Node) ast.Node {
	body, _ := ed.function(node)
	return body
}

// isMark reports whether s makes a change that the search goes on with, and that its function never takes back.
func (ed *editor) isMark(s ast.Stmt) bool {
	body := ed.bodyOf(s)
	if ed.explores(s) || !ed.exploresAfter(s, ed.parents[s].End()) {
		return false
	}
	inverses := ed.inverses(s)
	return !slices.ContainsFunc(source.All[ast.Stmt](body), func(later ast.Stmt) bool {
		return ed.exploresAfter(s, later.Pos()) && slices.Contains(inverses, ed.textOf(later))
	})
}

// exploresAfter reports whether the function of s makes a recursive call after it, and before a position.
func (ed *editor) exploresAfter(s ast.Stmt, end token.Pos) bool {
	return slices.ContainsFunc(ed.recursive, func(call *ast.CallExpr) bool {
		return source.Between(s.End(), end).Holds(source.SpanOf(call)) && ed.bodyOf(call) == ed.bodyOf(s)
	})
}

// undoes reports whether one of the inverses of s is more than s again. Only a swap undoes itself.
func (ed *editor) undoes(inverse string, s ast.Stmt) bool {
	assignment, ok := s.(*ast.AssignStmt)
	if inverse == ed.textOf(s) {
		return ok && (assignment.Tok == token.XOR_ASSIGN || len(assignment.Lhs) == 2 && ed.textOf(assignment.Lhs[0]) == ed.textOf(assignment.Rhs[1]))
	}
	return !strings.HasSuffix(inverse, " = 1")
}

// opposite gives the operator that undoes another.
var opposite = map[token.Token]string{
	token.INC: "--", token.DEC: "++", token.ADD_ASSIGN: " -= ", token.SUB_ASSIGN: " += ", token.MUL_ASSIGN: " /= ",
	token.OR_ASSIGN: " &^= ", token.AND_NOT_ASSIGN: " |= ", token.XOR_ASSIGN: " ^= ",
}

// inverses returns the statements that could undo s.
func (ed *editor) inverses(s ast.Stmt) (texts []string) {
	switch s := s.(type) {
	case *ast.IncDecStmt:
		return []string{ed.textOf(s.X) + opposite[s.Tok]}
	case *ast.ExprStmt:
		return ed.inverseCalls(s)
	case *ast.AssignStmt:
		target, value := ed.textOf(s.Lhs[0]), ed.textOf(s.Rhs[0])
		switch {
		case opposite[s.Tok] != "":
			return []string{target + opposite[s.Tok] + value}
		case s.Tok != token.ASSIGN:
		case len(s.Lhs) > 1: // a swap, or several marks
			return []string{ed.textOf(s), strings.NewReplacer("true", "false", "false", "true").Replace(ed.textOf(s))}
		case strings.HasPrefix(value, "append("):
			return []string{target + " = " + target + "[:len(" + target + ")-1]"}
		default:
			for _, constant := range ed.constants(ed.TypeOf(s.Lhs[0])) {
				texts = append(texts, target+" = "+constant)
			}
			if entry, ok := s.Lhs[0].(*ast.IndexExpr); ok && as[*types.Map](ed.TypeOf(entry.X)) != nil {
				texts = append(texts, "delete("+ed.textOf(entry.X)+", "+ed.textOf(entry.Index)+")")
			}
		}
	}
	return texts
}

// inverseCalls returns the call again, with a value changed, and as calls to the
// other functions that could take its place.
func (ed *editor) inverseCalls(s *ast.ExprStmt) (texts []string) {
	call, ok := s.X.(*ast.CallExpr)
	if !ok {
		return nil
	}
	texts = []string{ed.textOf(s)}
	for _, arg := range call.Args {
		for _, constant := range ed.constants(ed.TypeOf(arg)) {
			if ed.Info.Types[arg].Value != nil || arg == call.Args[len(call.Args)-1] {
				texts = append(texts, ed.spliced(source.SpanOf(s), source.Replace(arg, constant)))
			}
		}
	}
	var others []value
	if method, ok := call.Fun.(*ast.SelectorExpr); ok {
		for _, member := range membersOf(ed.TypeOf(method.X)) {
			others = append(others, value{ed.textOf(method.X) + "." + member.Name(), member.Type()})
		}
	} else {
		others = ed.values(s.Pos())
	}
	for _, other := range others {
		if fn := as[*types.Signature](other.typ); fn != nil && fn.Params().Len() <= len(call.Args) {
			var args []string
			for _, arg := range call.Args[:fn.Params().Len()] {
				args = append(args, ed.textOf(arg))
			}
			texts = append(texts, other.text+"("+strings.Join(args, ", ")+")")
		}
	}
	return texts
}
