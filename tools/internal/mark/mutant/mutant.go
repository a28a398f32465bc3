// Package mutant breaks Go source in small ways, to see whether tests notice.
package mutant

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"
)

// A Mutant is a source file with one small change.
type Mutant struct {
	Name   string // "func: the line before => the line after"
	Line   int
	Source []byte
}

// swaps lists what each operator or name may be mistyped as.
var swaps = map[string][]string{
	"==": {"!=", ">="}, "!=": {"=="}, "<": {"<=", ">"}, "<=": {"<", "=="}, ">": {">=", "<"}, ">=": {">", "=="},
	"+": {"-"}, "-": {"+"}, "*": {"+"}, "/": {"*"}, "%": {"/"}, "&&": {"||"}, "||": {"&&"},
	"&": {"|"}, "|": {"&"}, "^": {"&"}, "&^": {"&"}, "<<": {">>"}, ">>": {"<<"},
	"++": {"--"}, "--": {"++"}, "+=": {"-=", "="}, "-=": {"+="}, "*=": {"+="}, "|=": {"="}, "&=": {"|="}, "^=": {"|="}, "&^=": {"&="},
	"true": {"false"}, "false": {"true"}, "break": {"continue"}, "continue": {"break"}, "min": {"max"}, "max": {"min"},
}

// All returns every mutant of src: operators swapped, bounds and constants
// moved by one, conditions cut short, copies not made, and statements dropped.
func All(src []byte) ([]Mutant, error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", src, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	var all []Mutant
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			m := mutator{src: src, start: file.FileStart, function: fn.Name.Name}
			ast.Inspect(fn.Body, m.visit)
			all = append(all, m.made...)
		}
	}
	return all, nil
}

// A mutator makes the mutants of one function.
type mutator struct {
	src      []byte
	start    token.Pos
	function string
	made     []Mutant
}

func (m *mutator) visit(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.BinaryExpr:
		m.swap(node.OpPos, node.Op.String())
		if node.Op == token.LAND || node.Op == token.LOR || node.Op == token.OR {
			m.replace(node, m.text(node.X), m.text(node.Y))
		}
	case *ast.UnaryExpr:
		m.replace(node, m.text(node.X))
	case *ast.Ident:
		m.swap(node.Pos(), node.Name)
	case *ast.BasicLit:
		if n, err := strconv.Atoi(node.Value); err == nil {
			m.replace(node, strconv.Itoa(n+1), "("+strconv.Itoa(n-1)+")")
		}
	case *ast.RangeStmt:
		bound := m.text(node.X)
		m.replace(node.X, bound+" + 1", bound+" - 1", bound+"[1:]")
	case *ast.CallExpr:
		if m.text(node.Fun) == "slices.Clone" {
			m.replace(node.Fun, "slices.Clip")
		}
	case *ast.IncDecStmt:
		m.swap(node.TokPos, node.Tok.String())
		m.replace(node, "{}")
	case *ast.AssignStmt:
		m.swap(node.TokPos, node.Tok.String())
		if node.Tok != token.DEFINE {
			m.replace(node, "{}")
		}
	case *ast.BranchStmt:
		m.swap(node.TokPos, node.Tok.String())
		m.replace(node, "{}")
	case *ast.ExprStmt, *ast.ReturnStmt, *ast.DeferStmt:
		m.replace(node, "{}")
	case *ast.GoStmt:
		m.replace(node, m.text(node.Call))
	}
	return true
}

func (m *mutator) text(node ast.Node) string {
	return string(m.src[node.Pos()-m.start : node.End()-m.start])
}

func (m *mutator) swap(at token.Pos, word string) {
	m.replace(&ast.Ident{NamePos: at, Name: word}, swaps[word]...)
}

func (m *mutator) replace(node ast.Node, texts ...string) {
	from, to := int(node.Pos()-m.start), int(node.End()-m.start)
	line := func(src []byte) string {
		text, _, _ := bytes.Cut(src[bytes.LastIndexByte(src[:from], '\n')+1:], []byte("\n"))
		code, _, _ := strings.Cut(string(text), " //")
		return strings.TrimSpace(code)
	}
	for _, text := range texts {
		src := slices.Concat(m.src[:from], []byte(text), m.src[to:])
		m.made = append(m.made, Mutant{m.function + ": " + line(m.src) + "  =>  " + line(src), 1 + bytes.Count(src[:from], []byte("\n")), src})
	}
}
