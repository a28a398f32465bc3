package own

import (
	"crypto/sha256"
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// replacements gives the name in package steady for what would make one run differ from the
// next, or needs the go command.
var replacements = map[string]string{
	"time.Now": "Now", "time.Since": "Since", "time.Until": "Until",
	"maps.All": "All", "maps.Keys": "Keys", "maps.Values": "Values",
	"math/rand/v2.N": "N",
	"testing.M":      "M", "testing.F": "F", "testing/synctest.Test": "Bubble",
	"print": "Print", "println": "Print",
}

// generators gives the one that stands in for the top-level functions of a package.
var generators = map[string]string{"math/rand": "OldRand", "math/rand/v2": "Rand"}

// replacement returns what stands in for a name such as time.Now, or "" if it may stay.
func replacement(path, name string, object types.Object) string {
	if other := replacements[strings.TrimPrefix(path+"."+name, ".")]; other != "" {
		return other
	}
	if _, isFunc := object.(*types.Func); isFunc && generators[path] != "" && !strings.HasPrefix(name, "New") {
		return generators[path] + "." + name
	}
	return ""
}

// A steadier gathers the edits that make one file use package steady.
type steadier struct {
	*source.Package
	syntax *ast.File
	data   []byte
	name   string // under which it imports steady
	edits  []source.Patch
}

func newSteadier(p *source.Package, i int, data []byte) *steadier {
	// The name depends on the source, so the source cannot contain it.
	return &steadier{Package: p, syntax: p.Files[i], data: data, name: fmt.Sprintf("steady%.10x", sha256.Sum256(data))}
}

// result returns the file with its edits.
func (s *steadier) result() []byte {
	if s.edits == nil {
		return s.data
	}
	edits := append(s.edits, source.InlineImport(s.syntax, source.Import{Name: s.name, Path: build.Steady}))
	return []byte(source.Apply(string(s.data), s.syntax.FileStart, edits...))
}

// ranges puts each range over a map in order.
func (s *steadier) ranges() *steadier {
	for _, loop := range source.All[*ast.RangeStmt](s.syntax) {
		if typ := s.TypeOf(loop.X); typ != nil {
			if _, isMap := typ.Underlying().(*types.Map); isMap {
				s.wrap(loop.X, "All")
			}
		}
	}
	return s
}

func (s *steadier) wrap(x ast.Expr, function string) {
	s.edits = append(s.edits, source.Insert(x.Pos(), s.name+"."+function+"("), source.Insert(x.End(), ")"))
}

// names replaces each name that has a replacement.
func (s *steadier) names() *steadier {
	ast.PreorderStack(s.syntax, nil, func(node ast.Node, parents []ast.Node) bool {
		id, ok := node.(*ast.Ident)
		if !ok {
			return true
		}
		if x, ok := parents[len(parents)-1].(*ast.SelectorExpr); ok && x.Sel == id {
			s.selected(x)
		} else if path, ok := s.origin(id); ok {
			s.replace(id, replacement(path, id.Name, s.Uses[id]))
		}
		return true
	})
	return s
}

func (s *steadier) selected(x *ast.SelectorExpr) {
	qualifier, _ := x.X.(*ast.Ident)
	if pkg, ok := s.Uses[qualifier].(*types.PkgName); ok {
		s.replace(x, replacement(pkg.Imported().Path(), x.Sel.Name, s.Uses[x.Sel]))
	} else if x.Sel.Name == "TempDir" && s.Uses[x.Sel] == nil {
		s.edits = append(s.edits, source.Insert(x.Pos(), s.name+".TempDir("), source.Patch{Span: source.Span{From: x.X.End(), To: x.End()}, Text: ")"})
	}
}

// origin returns the path of the package that declares a bare name, which is "" for one
// that is built in.
func (s *steadier) origin(id *ast.Ident) (path string, ok bool) {
	switch object := s.Uses[id]; {
	case object != nil && object.Pkg() == nil:
		return "", true
	case object != nil:
		return object.Pkg().Path(), true
	case s.Defs[id] != nil:
		return "", false
	}
	for _, i := range source.Imports(s.syntax) { // package typed does not know those for tests
		if i.Name == "." && replacements[i.Path+"."+id.Name] != "" {
			return i.Path, true
		}
	}
	return "", false
}

func (s *steadier) replace(node ast.Node, other string) {
	if other != "" {
		s.edits = append(s.edits, source.Replace(node, s.name+"."+other))
	}
}

// steady makes the tests, which have compiled, use package steady. It reports whether
// that changed anything.
func (s *Suite) steady() (changed bool, err error) {
	imports := maps.Clone(course.Importer())
	for n, pkg := range s.arrange() {
		files := pkg.Files
		if n == 0 {
			files = slices.Concat(files, s.Exercise.GivenFiles())
		}
		checked, err := imports.Check(pkg.Path, files)
		if err != nil {
			return false, err
		}
		if n == 0 { // the solution
			imports[s.Exercise.ImportPath()] = func() (*source.Package, error) { return checked, nil }
		}
		for i, its := range pkg.Files {
			f := s.file(its.Name)
			if f == nil {
				continue
			}
			steadier := newSteadier(checked, i, its.Data).ranges().names()
			changed = changed || steadier.edits != nil
			if f.Buffer, err = source.Parse(source.File{Name: f.Name, Data: steadier.result()}); err != nil {
				return false, err
			}
		}
	}
	return changed, nil
}

// steadySolution orders the maps of a foreign solution, whose answers could otherwise come
// in another order on each run.
func (s *Suite) steadySolution() error {
	if !s.Foreign {
		return nil
	}
	checked, err := s.Exercise.Check(s.Solution)
	if err != nil {
		return err
	}
	s.Solution = slices.Clone(s.Solution)
	for i, f := range s.Solution {
		s.Solution[i].Data = newSteadier(checked, i, f.Data).ranges().result()
	}
	return nil
}
