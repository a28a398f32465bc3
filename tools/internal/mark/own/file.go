package own

import (
	"fmt"
	"go/ast"
	"go/doc"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/source"
)

// A file is a test file.
type file struct {
	*source.Buffer
	shipped bool // it is the kit's, and only its helpers are wanted
}

func parseFile(name string, data []byte) (*file, error) {
	b, err := source.Parse(source.File{Name: name, Data: data})
	return &file{Buffer: b}, err
}

// edit changes the file.
func (f *file) edit(edits ...source.Patch) error {
	b, err := source.Parse(f.Patched(edits...))
	if err == nil {
		f.Buffer = b
	}
	return err
}

func (f *file) external() bool { return strings.HasSuffix(f.Syntax.Name.Name, "_test") }

func (f *file) line(pos token.Pos) int { return f.Fset.PositionFor(pos, false).Line }

func (f *file) imports(prefix string) bool {
	return slices.ContainsFunc(source.Imports(f.Syntax), func(i source.Import) bool { return strings.HasPrefix(i.Path, prefix) })
}

// A decl is a function, or a constant, variable or type even if it stands in a group.
type decl struct {
	ast.Node
	file  *file
	kind  token.Token // FUNC, CONST, VAR or TYPE
	names []string    // for a method, that of its type
	label string      // how messages call it
}

func (f *file) decls() (decls []decl) {
	for _, d := range f.Syntax.Decls {
		switch d := d.(type) {
		case *ast.FuncDecl:
			name, label := d.Name.Name, d.Name.Name
			if d.Recv.NumFields() > 0 {
				name = strings.TrimLeft(types.ExprString(d.Recv.List[0].Type), "*")
				name, _, _ = strings.Cut(name, "[")
				label = name + "." + label
			}
			decls = append(decls, decl{d, f, token.FUNC, []string{name}, label})
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				if names := source.Names(&ast.GenDecl{Specs: []ast.Spec{spec}}); names != nil {
					decls = append(decls, decl{spec, f, d.Tok, names, strings.Join(names, ", ")})
				}
			}
		}
	}
	return decls
}

// code returns the declaration without its layout.
func (d decl) code() string { return strings.Join(strings.Fields(d.file.Text(d)), "") }

func allDecls(files []*file) (decls []decl) {
	for _, f := range files {
		decls = append(decls, f.decls()...)
	}
	return decls
}

// packageDecls returns the declarations of the package NAME_test, or of the lesson's own.
func packageDecls(files []*file, external bool) []decl {
	return slices.DeleteFunc(allDecls(files), func(d decl) bool { return d.file.external() != external })
}

// reach returns start, and those of all that it may use. It goes by names alone.
func reach(start, all []decl) []decl {
	byName := map[string][]decl{}
	for _, d := range all {
		for _, name := range d.names {
			byName[name] = append(byName[name], d)
		}
	}
	delete(byName, "_")
	reached := slices.Clone(start)
	for i := 0; i < len(reached); i++ {
		for _, id := range source.All[*ast.Ident](reached[i].Node) {
			reached = append(reached, byName[id.Name]...)
			delete(byName, id.Name)
		}
	}
	return reached
}

// parse returns the learner's test files, or else says why go test would not run them.
func parse(req Request) (files []*file, refusal string) {
	if req.Tests.Problem != "" {
		return nil, req.Tests.Problem
	}
	for _, given := range req.Tests.Files {
		f, err := parseFile(given.Name, given.Data)
		if err != nil {
			return nil, doNotCompile + err.Error()
		}
		for _, d := range f.decls() {
			if testName().MatchString(d.label) && d.kind == token.FUNC && !isTest(d) && d.label != "TestMain" {
				return nil, fmt.Sprintf("%s:%d: a test must be func %s(t *testing.T).", f.Name, f.line(d.Pos()), d.label)
			}
		}
		files = append(files, f)
	}
	return files, ""
}

const doNotCompile = "Your tests do not compile:\n\n    "

var (
	testName = lazy.Regexp(`^Test([^\p{Ll}.][^.]*)?$`)
	fuzzName = lazy.Regexp(`^Fuzz([^\p{Ll}.][^.]*)?$`)
	oneParam = lazy.Regexp(`^func\((?:\S+ )?\*(?:\S+\.)?(\w)\)$`)
	failing  = lazy.Regexp(`^(Error|Fatal|Fail|Panic|panic|Exit|synctest)`)
)

// takes reports whether d is a function of one pointer to the type with the given name.
// As for go test, package testing may have any name.
func takes(d decl, name string) bool {
	fn, ok := d.Node.(*ast.FuncDecl)
	if !ok || fn.Type.TypeParams != nil {
		return false
	}
	match := oneParam().FindStringSubmatch(types.ExprString(fn.Type))
	return match != nil && match[1] == name
}

func isTest(d decl) bool { return testName().MatchString(d.label) && takes(d, "T") }
func isFuzz(d decl) bool { return fuzzName().MatchString(d.label) && takes(d, "F") }
func isMain(d decl) bool { return d.label == "TestMain" && takes(d, "M") }

// A test is a function that go test would run.
type test struct {
	decl
	example *doc.Example
	asserts bool // something that it reaches can report a failure; if not, a crash is no catch

	steps     int  // on the solution as it is
	dependent bool // it passes only after the tests before it
	dropped   bool // it is too large to run
}

// findTests returns the learner's tests in the order of go test. Those that are still as
// in the kit's declarations are not theirs.
func findTests(files []*file, kits []decl) (tests []test) {
	shipped := map[string]bool{}
	for _, d := range kits {
		shipped[d.code()] = true
	}
	for _, t := range slices.Concat(candidates(files, false), candidates(files, true)) {
		reached := reach([]decl{t.decl}, packageDecls(files, t.file.external()))
		if !t.file.shipped && slices.ContainsFunc(reached, func(d decl) bool { return !shipped[d.code()] }) {
			t.asserts = t.example != nil && t.example.Output != "" || slices.ContainsFunc(reached, asserts)
			tests = append(tests, t)
		}
	}
	examples := slices.DeleteFunc(slices.Clone(tests), func(t test) bool { return t.example == nil })
	return append(slices.DeleteFunc(tests, func(t test) bool { return t.example != nil }), examples...)
}

// candidates returns the tests of one package, and its examples that say what they print.
func candidates(files []*file, external bool) (tests []test) {
	for _, f := range files {
		if f.external() != external {
			continue
		}
		examples := map[string]*doc.Example{}
		for _, example := range doc.Examples(f.Syntax) {
			if example.Output != "" || example.EmptyOutput {
				examples["Example"+example.Name] = example
			}
		}
		for _, d := range f.decls() {
			if isTest(d) || isFuzz(d) || examples[d.label] != nil {
				tests = append(tests, test{decl: d, example: examples[d.label]})
			}
		}
	}
	return tests
}

// asserts reports whether d has a way to report a failure.
func asserts(d decl) bool {
	testify := map[string]bool{}
	for _, i := range source.Imports(d.file.Syntax) {
		if strings.Contains(i.Path, "/testify/") {
			testify[i.Name] = true
		}
	}
	fails := func(id *ast.Ident) bool { return failing().MatchString(id.Name) || testify[id.Name] }
	return testify["."] || slices.ContainsFunc(source.All[*ast.Ident](d.Node), fails)
}
