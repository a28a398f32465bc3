package source

import (
	"cmp"
	_ "embed"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sync"

	"github.com/rogpeppe/go-internal/txtar"
)

// Language is the version of Go that lessons are written in.
const Language = "1.26"

// A Package is some files, parsed and checked.
type Package struct {
	types.Info
	Types  *types.Package
	Fset   *token.FileSet
	Files  []*ast.File
	Given  []File        // checked with Files, but not for anyone to show or edit
	Errors []types.Error // in source order
}

// An Importer gives the packages that code may import, by path. It checks each at most once.
type Importer map[string]func() (*Package, error)

// library declares the standard packages that a solution can reach, as [Language] has them.
// So types are the same on every machine, whichever Go is installed.
//
//go:embed library.txtar
var library []byte

// NewImporter returns an importer of the standard library.
func NewImporter() Importer {
	imports := Importer{}
	for _, f := range txtar.Parse(library).Files {
		imports.Add(f.Name, File{f.Name, f.Data})
	}
	return imports
}

// Add offers the package that files make.
func (imports Importer) Add(path string, files ...File) {
	imports[path] = sync.OnceValues(func() (*Package, error) {
		return check(path, files, types.Config{Importer: imports, IgnoreFuncBodies: true})
	})
}

// Import implements [types.Importer].
func (imports Importer) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	load, ok := imports[path]
	if !ok {
		return nil, fmt.Errorf("there is no package %s", path)
	}
	p, err := load()
	if err != nil {
		return nil, err
	}
	return p.Types, nil
}

// Check returns the files of the package at path, with their types. It fails only on a syntax error.
//
// Contrived source can keep it busy for hours, and nothing can stop it. Let the
// compiler, which has limits, read a stranger's source first.
func (imports Importer) Check(path string, files []File) (*Package, error) {
	return check(path, files, types.Config{Importer: imports})
}

func check(path string, files []File, config types.Config) (*Package, error) {
	p := &Package{}
	if err := p.extend(path, files, config); err != nil {
		return nil, err
	}
	return p, nil
}

// Extend is like [Importer.Check], but adds to what p holds, so that one value can describe
// several packages. Types is then the latest.
func (p *Package) Extend(imports Importer, path string, files []File) error {
	return p.extend(path, files, types.Config{Importer: imports})
}

func (p *Package) extend(path string, files []File, config types.Config) error {
	if p.Fset == nil {
		p.Fset = token.NewFileSet()
		p.Info.Types = map[ast.Expr]types.TypeAndValue{}
		p.Defs = map[*ast.Ident]types.Object{}
		p.Uses = map[*ast.Ident]types.Object{}
	}
	first := len(p.Files)
	for _, f := range files {
		b, err := parseInto(p.Fset, f)
		if err != nil {
			return err
		}
		p.Files = append(p.Files, b.Syntax)
	}
	config.GoVersion = "go" + Language
	config.Sizes = types.SizesFor("gc", "amd64")
	config.Error = func(err error) { p.Errors = append(p.Errors, err.(types.Error)) } //nolint:errorlint // as documented
	p.Types, _ = config.Check(path, p.Fset, p.Files[first:], &p.Info)
	slices.SortStableFunc(p.Errors, func(a, b types.Error) int { return cmp.Compare(a.Pos, b.Pos) })
	return nil
}

// Roots returns the files, for [All].
func (p *Package) Roots() (files []ast.Node) {
	for _, file := range p.Files {
		files = append(files, file)
	}
	return files
}
