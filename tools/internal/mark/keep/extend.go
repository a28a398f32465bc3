package keep

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// A testFile is a file of tests that code is added to.
type testFile struct {
	*source.Buffer
	exercise *course.Exercise
	declared []string // the names in its package
	all      string   // the source of its package
}

// open parses a file of tests. Others are the files beside it.
func open(e *course.Exercise, data []byte, others ...source.File) (*testFile, error) {
	b, err := source.Parse(source.File{Name: File, Data: data})
	if err != nil {
		return nil, err
	}
	f := &testFile{Buffer: b, exercise: e}
	for _, other := range append(others, b.File) {
		if other, err := source.Parse(other); err == nil && other.Syntax.Name.Name == b.Syntax.Name.Name {
			f.all += string(other.Data)
			for _, decl := range other.Syntax.Decls {
				f.declared = append(f.declared, source.Names(decl)...)
			}
		}
	}
	return f, nil
}

// external reports whether f is in package NAME_test.
func (f *testFile) external() bool { return strings.HasSuffix(f.Syntax.Name.Name, "_test") }

// with returns the text of f with some declarations added, in the file's own line ends.
func (f *testFile) with(code string) []byte {
	code, patches := f.adapt(code)
	if !bytes.HasSuffix(f.Data, []byte("\n")) {
		code = "\n" + code
	}
	patches = append(patches, source.Insert(f.Syntax.FileEnd, code))
	if bytes.Contains(f.Data, []byte("\r\n")) {
		for i, e := range patches {
			patches[i].Text = strings.ReplaceAll(e.Text, "\n", "\r\n")
		}
	}
	text := f.Patched(patches...).Data
	if tidy, _ := format.Source(f.Data); bytes.Equal(tidy, f.Data) { // then it is to stay tidy
		text, _ = format.Source(text)
	}
	return text
}

// adapt returns code with each package called as f calls it, and the patches that give
// f the imports that it lacks.
func (f *testFile) adapt(code string) (adapted string, patches []source.Patch) {
	added := parseCode(code)
	qualifiers := source.Qualifiers(added.Syntax)
	var lacking []source.Import
	for _, path := range f.importable() {
		uses := slices.DeleteFunc(slices.Clone(qualifiers), func(q *ast.Ident) bool { return q.Name != source.PackageName(path) })
		if len(uses) == 0 {
			continue
		}
		name, imported := f.nameFor(path, added)
		if !imported {
			lacking = append(lacking, source.Import{Name: name, Path: path})
		}
		for _, q := range uses {
			added.Patch(requalify(q, name))
		}
	}
	// A problem's own types and errors come by a dot, as in its visible test.
	dot := source.Import{Name: ".", Path: f.exercise.ImportPath()}
	if f.external() && f.mentionsGiven(added) && !slices.Contains(source.Imports(f.Syntax), dot) {
		lacking = append(lacking, dot)
	}
	if lacking != nil {
		patches = append(patches, source.AddImports(f.Fset, f.Syntax, lacking...))
	}
	return strings.TrimPrefix(string(added.Patched().Data), clause), patches
}

// clause makes a file of declarations.
const clause = "package p\n"

func parseCode(code string) *source.Buffer {
	b, _ := source.Parse(source.File{Data: []byte(clause + code)}) // kata wrote it
	return b
}

// importable returns the packages that kata's tests may refer to.
func (f *testFile) importable() []string {
	paths := []string{"testing", "reflect", build.Testify + "/assert", build.Testify + "/require"}
	paths = append(paths, build.Allowed...)
	paths = slices.DeleteFunc(paths, func(path string) bool { return path == "math/rand" }) // they use v2
	if f.external() {
		paths = slices.DeleteFunc(paths, func(path string) bool { return source.PackageName(path) == f.exercise.Package() })
		paths = append(paths, f.exercise.ImportPath())
	}
	return paths
}

// nameFor returns the name by which code can reach a package in f: the one that f has
// for it, or else one that is free.
func (f *testFile) nameFor(path string, code *source.Buffer) (name string, imported bool) {
	usual := source.PackageName(path)
	var taken []string
	for _, name := range source.All[*ast.Ident](code.Syntax) {
		if name.Name != usual {
			taken = append(taken, name.Name)
		}
	}
	for _, has := range source.Imports(f.Syntax) {
		if has.Path == path && has.Name != "_" && !slices.Contains(taken, has.Name) {
			return has.Name, true
		}
		taken = append(taken, has.Name)
	}
	return freeName(usual, append(taken, f.declared...)), false
}

// freeName returns name, with a number if it is taken.
func freeName(name string, taken []string) string {
	free := name
	for n := 2; slices.Contains(taken, free); n++ {
		free = fmt.Sprint(name, n)
	}
	return free
}

func requalify(qualifier *ast.Ident, name string) source.Patch {
	patch := source.Replace(qualifier, name+".")
	patch.To++ // the dot
	if name == "." {
		patch.Text = ""
	}
	return patch
}

func (f *testFile) mentionsGiven(code *source.Buffer) bool {
	var given []string
	for _, g := range f.exercise.API().Given {
		given = append(given, source.Names(g.Decl)...)
	}
	return slices.ContainsFunc(source.All[*ast.Ident](code.Syntax), func(name *ast.Ident) bool {
		return name.IsExported() && slices.Contains(given, name.Name)
	})
}
