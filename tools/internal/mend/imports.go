package mend

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/build"
	"eightqueens/tools/course"
)

// Imports follow from the code, as an editor would have them. To add or drop one
// is an edit only where nothing else is wrong.

// importPath returns the package that a name stands for, or "".
func importPath(name string) string {
	paths := slices.Clone(build.Allowed)
	for _, l := range course.All() {
		if l.Package() == name {
			return l.ImportPath()
		}
	}
	slices.Reverse(paths) // math/rand/v2 before math/rand
	for _, p := range paths {
		if path.Base(strings.TrimSuffix(p, "/v2")) == name {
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
	return slices.ContainsFunc(ed.Errors, func(e types.Error) bool { return isUnusedImport(e) && spanOf(spec).holds(span{e.Pos, e.Pos}) })
}

// missingImport returns the path whose import would end an error, or "".
func (ed *editor) missingImport(e types.Error) string {
	node := ed.nodeAt(e.Pos)
	if selector, ok := ed.parents[node].(*ast.SelectorExpr); ok && selector.X == node && e.Msg == "undefined: "+ed.source(node) {
		return importPath(ed.source(node))
	}
	return ""
}

// addImports returns the patches that import what the code mentions.
func (ed *editor) addImports() (patches []patch) {
	for _, file := range ed.Files {
		var paths []string
		for _, e := range ed.Errors {
			if p := ed.missingImport(e); p != "" && spanOf(file).holds(span{e.Pos, e.Pos}) && !slices.Contains(paths, p) {
				paths = append(paths, p)
				patches = append(patches, addImport(file, p))
			}
		}
	}
	return patches
}

func addImport(file *ast.File, path string) patch {
	if len(file.Imports) == 0 {
		return patch{span{file.Name.End(), file.Name.End()}, "\n\nimport " + strconv.Quote(path)}
	}
	decl := file.Decls[0].(*ast.GenDecl)
	if decl.Lparen.IsValid() {
		return patch{span{decl.Lparen + 1, decl.Lparen + 1}, "\n\t" + strconv.Quote(path)}
	}
	return patch{span{decl.End(), decl.End()}, "\nimport " + strconv.Quote(path)}
}

// dropImports returns the patches that drop what the code does not mention.
func (ed *editor) dropImports() (patches []patch) {
	for _, file := range ed.Files {
		for _, spec := range file.Imports {
			if ed.isUnused(spec) {
				patches = append(patches, dropImport(file, spec))
			}
		}
	}
	return patches
}

func dropImport(file *ast.File, spec *ast.ImportSpec) patch {
	for _, decl := range file.Decls {
		if decl, ok := decl.(*ast.GenDecl); ok && len(decl.Specs) == 1 && decl.Specs[0] == spec {
			return patch{span: spanOf(decl)}
		}
	}
	return patch{span: spanOf(spec)}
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
