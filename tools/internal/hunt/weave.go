package hunt

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// A program is a source file, cut into its declarations.
type program struct {
	*ast.File
	src []byte
}

func parse(src []byte) (program, error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", src, parser.SkipObjectResolution)
	return program{file, src}, err
}

func (p program) text(node ast.Node) string {
	return string(p.src[node.Pos()-p.FileStart : node.End()-p.FileStart])
}

// heading returns a function's declaration without its body, and any other whole.
func (p program) heading(decl ast.Decl) string {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		return p.text(&ast.FuncDecl{Name: fn.Name, Type: fn.Type})
	}
	return p.text(decl)
}

// weave returns the reference with all the bugs in it, so that one program serves for
// all. Where a bug has another body for a function, that runs while the variable called
// version holds the bug's number, from 1. What a bug declares anew is added.
func weave(reference []byte, bugs []Bug, version string) ([]byte, error) {
	right, err := parse(reference)
	if err != nil {
		return nil, err
	}
	openings, imports, added := make([]string, len(right.Decls)), []string{}, []string{"var " + version + " int"}
	for n, bug := range bugs {
		wrong, err := parse(bug.Source)
		if err != nil {
			return nil, fmt.Errorf("the bug %s: %w", bug.ID, err)
		}
		for _, spec := range wrong.Imports {
			if !slices.ContainsFunc(right.Imports, func(has *ast.ImportSpec) bool { return has.Path.Value == spec.Path.Value }) {
				imports = append(imports, "; import "+wrong.text(spec))
			}
		}
		for _, decl := range wrong.Decls {
			i := slices.IndexFunc(right.Decls, func(d ast.Decl) bool { return right.heading(d) == wrong.heading(decl) })
			fn, isFunc := decl.(*ast.FuncDecl)
			switch gen, _ := decl.(*ast.GenDecl); {
			case gen != nil && gen.Tok == token.IMPORT:
			case i < 0:
				added = append(added, wrong.text(decl))
			case isFunc && wrong.text(fn) != right.text(right.Decls[i]):
				call := types.ExprString(&ast.FuncType{Params: &ast.FieldList{}, Results: fn.Type.Results}) + " " + wrong.text(fn.Body) + "()"
				if fn.Type.Results == nil {
					call += "; return"
				} else {
					call = "return " + call
				}
				openings[i] += fmt.Sprintf("if %s == %d { %s };", version, n+1, call)
			}
		}
	}
	woven := slices.Clone(reference)
	for i, decl := range slices.Backward(right.Decls) {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			woven = slices.Insert(woven, int(fn.Body.Lbrace-right.FileStart)+1, []byte(openings[i])...)
		}
	}
	once := func(list []string, between string) string {
		return strings.Join(slices.Compact(slices.Sorted(slices.Values(list))), between)
	}
	woven = slices.Insert(woven, int(right.Name.End()-right.FileStart), []byte(once(imports, ""))...)
	return fmt.Appendf(woven, "\n%s\n", once(added, "\n")), nil
}
