package mend

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// Imports follow from the code, as an editor would have them. To add or drop one
// is an edit only where nothing else is wrong.

// importPath returns the package that a name stands for, or "".
func importPath(name string) string {
	paths := slices.Clone(build.Allowed)
	for _, l := range course.Lessons() {
		if l.Package() == name {
			return l.ImportPath()
		}
	}
	slices.Reverse(paths) // math/rand/v2 before math/rand
	for _, p := range paths {
		if source.PackageName(p) == name {
			return p
		}
	}
	return ""
}

func isUnusedImport(e types.Error) bool {
	return strings.Contains(e.Msg, " imported ") && strings.HasSuffix(e.Msg, "and not used")
}

func isUnusedVariable(e types.Error) bool { return strings.HasPrefix(e.Msg, "declared and not used") }

func (ed *editor) isUnused(spec *ast.ImportSpec) bool {
	return slices.ContainsFunc(ed.Errors, func(e types.Error) bool { return isUnusedImport(e) && source.SpanOf(spec).Contains(e.Pos) })
}

// missingImport returns the path whose import would end an error, or "".
func (ed *editor) missingImport(e types.Error) string {
	node := ed.nodeAt(e.Pos)
	if selector, ok := ed.parents[node].(*ast.SelectorExpr); ok && selector.X == node && e.Msg == "undefined: "+ed.textOf(node) {
		return importPath(ed.textOf(node))
	}
	return ""
}

// addImports returns the patches that import what the code mentions.
func (ed *editor) addImports() (patches []source.Patch) {
	for _, file := range ed.Files {
		var paths []string
		for _, e := range ed.Errors {
			if p := ed.missingImport(e); p != "" && source.SpanOf(file).Contains(e.Pos) && !slices.Contains(paths, p) {
				paths = append(paths, p)
				patches = append(patches, source.AddImports(ed.Fset, file, source.Usual(p)))
			}
		}
	}
	return patches
}

// dropImports returns the patches that drop what the code does not mention.
func (ed *editor) dropImports() (patches []source.Patch) {
	for _, file := range ed.Files {
		for _, spec := range file.Imports {
			if ed.isUnused(spec) {
				patches = append(patches, source.DropImport(file, spec))
			}
		}
	}
	return patches
}

// nodeAt returns the smallest node that holds a position.
func (ed *editor) nodeAt(at token.Pos) (found ast.Node) {
	for _, file := range ed.Files {
		ast.Inspect(file, func(node ast.Node) bool {
			holds := node != nil && node.Pos() <= at && at < node.End()
			if holds {
				found = node
			}
			return holds
		})
	}
	return found
}

// imported returns the draft with other imports.
func (ed *editor) imported(patches []source.Patch) draft {
	if len(ed.places) > 0 {
		return ed.patched(patches...)
	}
	e := edit{patches: patches, note: noteImport}
	if patches[0].Text == "" {
		e.note = noteUnused
	}
	return ed.with(e)
}
