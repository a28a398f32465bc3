package own

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/lazy"
)

// A file is a test file.
type file struct {
	*ast.File
	fset    *token.FileSet
	name    string
	data    []byte
	shipped bool // only its helpers are wanted
}

func (f *file) parse() (err error) {
	f.fset = token.NewFileSet()
	f.File, err = parser.ParseFile(f.fset, f.name, f.data, parser.ParseComments|parser.SkipObjectResolution)
	return err
}

// parse returns the learner's test files, and the visible one if they use it. Or else it
// says why go test would not run them.
func parse(req Request) (files []*file, refusal string) {
	if req.Tests.Problem != "" {
		return nil, req.Tests.Problem
	}
	shipped := &file{name: req.Exercise.TestFile(), data: req.Exercise.Tests(), shipped: true}
	_ = shipped.parse() // without one, there is nothing to use or to clash with
	given, needed := shipped.declared(), false
	for _, source := range req.Tests.Files {
		f := &file{name: source.Name, data: source.Data}
		if err := f.parse(); err != nil {
			return nil, "Your tests do not compile:\n\n    " + err.Error()
		}
		if refusal := f.refusal(given, shipped.name); refusal != "" {
			return nil, refusal
		}
		for node := range ast.Preorder(f.File) {
			name, ok := node.(*ast.Ident)
			needed = needed || ok && f.external() && slices.Contains(given, name.Name)
		}
		files = append(files, f)
	}
	if needed {
		files = append(files, shipped)
	}
	return files, ""
}

var testName = lazy.Regexp(`^Test($|\P{Ll})`)

func (f *file) refusal(given []string, shipped string) string {
	for _, decl := range f.Decls {
		fn, ok := decl.(*ast.FuncDecl)
		if !ok || fn.Recv != nil {
			continue
		}
		at, signature := fmt.Sprintf("%s:%d: ", f.name, f.fset.Position(fn.Pos()).Line), types.ExprString(fn.Type)
		switch name := fn.Name.Name; {
		case f.external() && slices.Contains(given, name):
			return at + name + " is in " + shipped + " too, so go test would not compile. Give yours another name."
		case name == "TestMain" && strings.HasSuffix(signature, "M)"):
			return at + "kata runs no TestMain. Call your setup from the tests."
		case testName().MatchString(name) && (fn.Type.Params.NumFields() != 1 || fn.Type.TypeParams != nil || !strings.HasSuffix(signature, "*testing.T)")):
			return at + "a test must be func " + name + "(t *testing.T)."
		}
	}
	return ""
}

func (f *file) declared() (names []string) {
	for _, decl := range f.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv == nil {
			names = append(names, fn.Name.Name)
		}
	}
	return names
}

func (f *file) external() bool { return strings.HasSuffix(f.Name.Name, "_test") }

func (f *file) imports(prefix string) bool {
	return slices.ContainsFunc(f.Imports, func(spec *ast.ImportSpec) bool { return strings.HasPrefix(spec.Path.Value[1:], prefix) })
}

// tests returns the file's tests, and those of its examples that say what they print.
func (f *file) tests() (tests []test) {
	if f.shipped {
		return nil
	}
	for _, name := range f.declared() {
		if testName().MatchString(name) {
			tests = append(tests, test{name: name})
		}
	}
	for _, example := range doc.Examples(f.File) {
		if example.Output != "" || example.EmptyOutput {
			tests = append(tests, test{name: "Example" + example.Name, example: example})
		}
	}
	return tests
}

func (f *file) offset(pos token.Pos) int { return int(pos - f.FileStart) }

// funcAt returns the function on a line, or nil.
func (f *file) funcAt(line string) *ast.FuncDecl {
	n, _ := strconv.Atoi(line)
	for _, decl := range f.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && f.fset.Position(fn.Pos()).Line <= n && n <= f.fset.Position(fn.End()).Line {
			return fn
		}
	}
	return nil
}

// blank takes a declaration out, but for its line breaks.
func (f *file) blank(decl ast.Decl) bool {
	from, to := f.offset(decl.Pos()), f.offset(decl.End())
	f.data = slices.Concat(f.data[:from], bytes.Repeat([]byte("\n"), bytes.Count(f.data[from:to], []byte("\n"))), f.data[to:])
	return f.parse() == nil
}

// ignore lets the import go unused that the compiler complains of, if it is one.
func (f *file) ignore(complaint string) bool {
	for _, spec := range f.Imports {
		if strings.HasPrefix(complaint, spec.Path.Value) {
			f.data = slices.Concat(f.data[:f.offset(spec.Pos())], []byte("_ "), f.data[f.offset(spec.Path.Pos()):])
			return f.parse() == nil
		}
	}
	return false
}
