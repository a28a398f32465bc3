package source

import (
	"go/ast"
	"go/token"
	"path"
	"strconv"
	"strings"
)

// PackageName returns the name of the package at an import path: rand for
// math/rand/v2, and safety for eightqueens/lessons/01-safety.
func PackageName(importPath string) string {
	base := path.Base(strings.TrimSuffix(importPath, "/v2"))
	return base[strings.Index(base, "-")+1:]
}

// An Import is a package, and the name by which a file knows it.
type Import struct{ Name, Path string }

// Usual returns the import of path under its own name.
func Usual(path string) Import { return Import{PackageName(path), path} }

// ImportOf returns what spec says.
func ImportOf(spec *ast.ImportSpec) Import {
	path, _ := strconv.Unquote(spec.Path.Value) // it has parsed
	if spec.Name != nil {
		return Import{spec.Name.Name, path}
	}
	return Usual(path)
}

// Imports returns those of a file.
func Imports(file *ast.File) (imports []Import) {
	for _, spec := range file.Imports {
		imports = append(imports, ImportOf(spec))
	}
	return imports
}

// String returns the import as it is written after the keyword.
func (i Import) String() string {
	if i == Usual(i.Path) {
		return strconv.Quote(i.Path)
	}
	return i.Name + " " + strconv.Quote(i.Path)
}

// AddImports returns the patch that adds imports where a person would.
func AddImports(fset *token.FileSet, file *ast.File, imports ...Import) Patch {
	lines := ""
	for _, i := range imports {
		lines += "\n\t" + i.String()
	}
	decl := "\nimport (" + lines + "\n)"
	if len(imports) == 1 {
		decl = "\nimport " + imports[0].String()
	}
	if len(file.Imports) == 0 {
		return Insert(file.Name.End(), "\n"+decl)
	}
	first := file.Decls[0].(*ast.GenDecl)
	if first.Lparen.IsValid() && fset.Position(first.Lparen).Line < fset.Position(file.Imports[0].Pos()).Line {
		return Insert(first.Lparen+1, lines)
	}
	return Insert(first.End(), decl)
}

// InlineImport returns the patch that adds an import and moves no line of the file.
func InlineImport(file *ast.File, i Import) Patch {
	return Insert(file.Name.End(), "; import "+i.String())
}

// DropImport returns the patch that deletes an import.
func DropImport(file *ast.File, spec *ast.ImportSpec) Patch {
	for _, decl := range file.Decls {
		if decl, ok := decl.(*ast.GenDecl); ok && len(decl.Specs) == 1 && decl.Specs[0] == spec {
			return Replace(decl, "")
		}
	}
	return Replace(spec, "")
}

// Qualifiers returns each name that stands before a dot, as that of a package does.
func Qualifiers(roots ...ast.Node) (names []*ast.Ident) {
	for _, selector := range All[*ast.SelectorExpr](roots...) {
		if name, ok := selector.X.(*ast.Ident); ok {
			names = append(names, name)
		}
	}
	return names
}
