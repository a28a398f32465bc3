// Package typed works out the types in a lesson's source.
//
// It sees the standard library as the Go version in go.mod has it, whichever Go
// is installed, so it gives the same answers on every machine.
package typed

import (
	"cmp"
	_ "embed"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"sync"

	"github.com/rogpeppe/go-internal/txtar"

	"eightqueens/tools/course"
	"eightqueens/tools/submission"
)

// Language is the version of Go that lessons are written in.
const Language = "1.26"

// A Package is some files, parsed and checked.
type Package struct {
	types.Info
	Types  *types.Package
	Fset   *token.FileSet
	Files  []*ast.File
	Errors []types.Error // in source order
}

// Check returns the files with their types. It fails only on a syntax error.
//
// Contrived source can keep it busy for hours, and nothing can stop it. Let the
// compiler, which has limits, read a stranger's source first.
func Check(files []submission.File) (*Package, error) {
	return check("work", files, types.Config{})
}

// CheckAgainst is [Check] for files that import another package by the given path.
func CheckAgainst(files []submission.File, path string, other *types.Package) (*Package, error) {
	return check("work_test", files, types.Config{Importer: importer{path, other}})
}

func check(path string, files []submission.File, config types.Config) (*Package, error) {
	p := &Package{Fset: token.NewFileSet(), Info: types.Info{
		Types: map[ast.Expr]types.TypeAndValue{},
		Defs:  map[*ast.Ident]types.Object{},
		Uses:  map[*ast.Ident]types.Object{},
	}}
	for _, f := range files {
		file, err := parser.ParseFile(p.Fset, f.Name, f.Data, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		p.Files = append(p.Files, file)
	}
	config.GoVersion, config.Sizes = "go"+Language, types.SizesFor("gc", "amd64")
	config.Importer = cmp.Or(config.Importer, types.Importer(importer{}))
	config.Error = func(err error) { p.Errors = append(p.Errors, err.(types.Error)) } //nolint:errorlint // as documented
	p.Types, _ = config.Check(path, p.Fset, p.Files, &p.Info)
	slices.SortStableFunc(p.Errors, func(a, b types.Error) int { return cmp.Compare(a.Pos, b.Pos) })
	return p, nil
}

// library declares the standard packages that a solution can reach.
//
//go:embed library.txtar
var library []byte

// An importer serves the library and the lessons. It checks each at most once.
type importer struct {
	path  string // of one more package, if there is one
	other *types.Package
}

var importable = sync.OnceValue(func() map[string]func() (*Package, error) {
	all := map[string]func() (*Package, error){}
	offer := func(path string, src []byte) {
		all[path] = sync.OnceValues(func() (*Package, error) {
			return check(path, []submission.File{{Name: path, Data: src}}, types.Config{IgnoreFuncBodies: true})
		})
	}
	for _, f := range txtar.Parse(library).Files {
		offer(f.Name, f.Data)
	}
	for _, l := range course.All() {
		offer(l.ImportPath(), l.Reference())
	}
	return all
})

// Import implements [types.Importer].
func (i importer) Import(path string) (*types.Package, error) {
	if i.other != nil && path == i.path {
		return i.other, nil
	}
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	load, ok := importable()[path]
	if !ok {
		return nil, fmt.Errorf("there is no package %s", path)
	}
	p, err := load()
	if err != nil {
		return nil, err
	}
	return p.Types, nil
}
