package hunt

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// Linking is the slow part of a hunt, so bugs share one program where they can.

// steady is the name under which that program imports [build.Steady].
const steady = "kataSteady"

// A combination is a reference with bugs in it.
type combination struct {
	*source.Buffer
	headings []string          // of its declarations
	added    map[string]string // what bugs declare or import anew, by name
}

// combine returns the reference with those bugs in it that change only the bodies of functions, or
// add what does nothing by itself. A bug's bodies run if steady.Version is its number, from 1.
func combine(reference []byte, bugs []Bug) (program []byte, combined []bool, err error) {
	b, err := source.Parse(source.File{Data: reference})
	if err != nil {
		return nil, nil, err
	}
	w := combination{Buffer: b, added: map[string]string{}}
	for _, decl := range declarations(b) {
		w.headings = append(w.headings, heading(b, decl))
		if _, isFunc := decl.(*ast.FuncDecl); !isFunc && !inert(decl) {
			// What the bugs call would decide together in which order variables are made.
			return reference, make([]bool, len(bugs)), nil
		}
	}
	for i, bug := range bugs {
		wrong, err := source.Parse(source.File{Data: bug.Source})
		combined = append(combined, err == nil && w.add(wrong, i+1))
	}
	// The reference's bodies run as the bugs' do, so that no test can tell them apart by their steps.
	for _, fn := range source.All[*ast.FuncDecl](w.Syntax) {
		w.Patch(source.Insert(fn.Body.Lbrace+1, opening(b, fn, "true")))
	}
	w.added[steady] = "import " + source.Import{Name: steady, Path: build.Steady}.String()
	w.Patch(source.Insert(w.Syntax.FileEnd, "\nvar _ = "+steady+".Version\n"))
	for _, text := range slices.Compact(slices.Sorted(maps.Values(w.added))) {
		if strings.HasPrefix(text, "import ") {
			w.Patch(source.Insert(w.Syntax.Name.End(), "; "+text))
		} else {
			w.Patch(source.Insert(w.Syntax.FileEnd, text+"\n"))
		}
	}
	return w.Patched().Data, combined, nil
}

// declarations returns a file's, but for its imports.
func declarations(b *source.Buffer) []ast.Decl {
	return slices.DeleteFunc(slices.Clone(b.Syntax.Decls), func(decl ast.Decl) bool {
		gen, ok := decl.(*ast.GenDecl)
		return ok && gen.Tok == token.IMPORT
	})
}

// heading returns a function's declaration without its body, and any other whole.
func heading(b *source.Buffer, decl ast.Decl) string {
	if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil {
		return b.Between(fn.Pos(), fn.Body.Pos())
	}
	return b.Text(decl)
}

// add combines a bug in, if it can.
func (w *combination) add(wrong *source.Buffer, number int) bool {
	added, right := map[string]string{}, declarations(w.Buffer)
	var kept []string
	var edits []source.Patch
	for _, i := range source.Imports(wrong.Syntax) {
		if !slices.Contains(source.Imports(w.Syntax), i) {
			added[i.Name] = "import " + i.String()
		}
	}
	for _, decl := range declarations(wrong) {
		its := heading(wrong, decl)
		if !slices.Contains(w.headings, its) {
			if !inert(decl) {
				return false
			}
			for _, name := range source.Names(decl) {
				added[name] = wrong.Text(decl)
			}
			continue
		}
		i := len(kept)
		kept = append(kept, its)
		if i >= len(right) || w.headings[i] != its {
			return false
		}
		if fn, ok := decl.(*ast.FuncDecl); ok && wrong.Text(fn) != w.Text(right[i]) {
			chosen := fmt.Sprintf(`%s.Version == "%d"`, steady, number)
			edits = append(edits, source.Insert(right[i].(*ast.FuncDecl).Body.Lbrace+1, opening(wrong, fn, chosen)))
		}
	}
	if len(kept) < len(right) || !w.hasRoomFor(added) {
		return false
	}
	maps.Copy(w.added, added)
	w.Patch(edits...)
	return true
}

// inert reports whether a declaration changes nothing for code that does not name it.
func inert(decl ast.Decl) bool {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		return fn.Recv == nil && fn.Name.Name != "init"
	}
	return source.All[*ast.CallExpr](decl) == nil
}

// hasRoomFor reports whether the names mean nothing else yet.
func (w *combination) hasRoomFor(added map[string]string) bool {
	imports := source.Imports(w.Syntax)
	for name, text := range added {
		imported := slices.ContainsFunc(imports, func(i source.Import) bool { return i.Name == name })
		if imported || token.IsExported(name) || types.Universe.Lookup(name) != nil || w.added[name] != "" && w.added[name] != text {
			return false
		}
	}
	return true
}

// opening returns the statement that runs a function's body, and returns, if a condition holds.
func opening(b *source.Buffer, fn *ast.FuncDecl, condition string) string {
	call := types.ExprString(&ast.FuncType{Params: &ast.FieldList{}, Results: fn.Type.Results}) + " " + b.Text(fn.Body) + "()"
	if fn.Type.Results == nil {
		call += "; return"
	} else {
		call = "return " + call
	}
	return fmt.Sprintf("if %s { %s };", condition, call)
}
