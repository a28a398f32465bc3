package mend

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// frame adds a file's slots, and what it needs around them: the import of slices,
// and a function that does all that a new process would do for its variables.
func (l *loom) frame(file *ast.File) {
	fix := func(s span, text string) { l.root.add(&slot{span: s, fixed: text}) }
	isSlices := func(spec *ast.ImportSpec) bool { return spec.Name == nil && spec.Path.Value == `"slices"` }
	if !slices.ContainsFunc(file.Imports, isSlices) {
		fix(span{file.Name.End(), file.Name.End()}, `; import "slices"`)
	}
	for _, spec := range file.Imports {
		if l.isUnused(spec) && !isSlices(spec) {
			fix(spanOf(spec), "_ "+spec.Path.Value)
		}
	}
	reset, inits := "_ = slices.Clone[[]int]\n", ""
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.ValueSpec); ok && decl.Tok == token.VAR {
					reset += l.restart(spec)
				}
			}
		case *ast.FuncDecl:
			if decl.Recv == nil && decl.Name.Name == "init" {
				name := fmt.Sprint("kataInit", decl.Pos())
				fix(spanOf(decl.Name), name)
				inits += name + "()\n"
			}
		}
		l.slots(l.root, decl)
	}
	fix(span{file.FileEnd, file.FileEnd}, "\nfunc "+resetName(file)+"() {\n"+reset+inits+"}\n")
	for _, s := range all[*ast.LabeledStmt](file) {
		l.labels = append(l.labels, s.Label)
	}
}

// restart returns statements that give package variables their first values.
func (l *loom) restart(spec *ast.ValueSpec) (text string) {
	if spec.Values != nil {
		return l.text[spec.Pos():spec.Names[len(spec.Names)-1].End()] + " = " + l.text[spec.Values[0].Pos():spec.End()] + "\n"
	}
	for _, name := range spec.Names {
		if name.Name != "_" {
			text += "kataZero(&" + name.Name + ")\n"
		}
	}
	return text
}

// use gives a use to a variable that has none, so that the source compiles. The
// slip may well be that another variable stands in its place.
func (l *loom) use(e types.Error) {
	name, ok := l.nodeAt(e.Pos).(*ast.Ident)
	if !ok || !isUnusedVariable(e) {
		return
	}
	var next func(s *slot) *slot // the first gap after the name
	next = func(s *slot) *slot {
		for _, inner := range s.inner {
			if inner.to < name.End() {
				continue
			}
			if strings.HasPrefix(inner.open, ";") {
				return inner
			}
			if found := next(inner); found != nil && l.inSight(name, found.from) {
				return found
			}
		}
		return nil
	}
	if gap := next(l.root); gap != nil {
		gap.after += "; _ = " + name.Name + ";"
	}
}

func (l *loom) inSight(name *ast.Ident, at token.Pos) bool {
	object := l.Defs[name]
	_, found := l.Types.Scope().Innermost(at).LookupParent(name.Name, at)
	return found == object || object != nil && object.Parent().Contains(at) && l.text[at-1] != '{'
}
