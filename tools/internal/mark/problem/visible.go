package problem

import (
	"context"
	_ "embed"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/wire"
)

// VisibleSeed is the seed of every visible test, so that none tells of an instructor's.
const VisibleSeed = 1848

// These files lend their functions to the visible tests, which thus compare as kata does.
var (
	//go:embed astext.go
	asTextFile string
	//go:embed floats.go
	floatsFile string
	//go:embed linked.go
	linkedFile string
	//go:embed deepcopy.go
	deepCopyFile string
)

// WithTests returns e with its visible test, which for a loaded problem has to be made.
func WithTests(ctx context.Context, tc *build.Toolchain, e *course.Exercise) (*course.Exercise, error) {
	if !e.IsProblem() || e.Kind == course.HandedOut {
		return e, nil
	}
	p, err := Open(ctx, tc, e, VisibleSeed)
	if err != nil {
		return e, err
	}
	defer p.Close()
	test, err := p.visibleTest()
	return e.WithTests(test), err
}

// visible returns the cases that a learner may see, and the validators that they may.
func (p *Problem) visible() (caseList, *excerpt) {
	var cases caseList
	var called []*function
	for _, f := range p.functions {
		if !p.hides(f) {
			cases = append(cases, p.lists[VisibleSeed][0].of(f)...)
			called = append(called, f)
		}
	}
	return cases, p.excerpt(called...)
}

// visibleTest returns the first check as a file for go test.
func (p *Problem) visibleTest() ([]byte, error) {
	cases, validators := p.visible()
	var lines []string
	for _, c := range cases {
		if line := p.expect(c) + "\n"; !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	if lines == nil {
		lines = []string{`t.Skip("Every case of this problem is hidden.")`}
	}
	code := fmt.Sprintf("\nfunc Test%s(t *testing.T) {\n%s}\n", strings.TrimPrefix(p.checks[0].decl.Name.Name, "check"), strings.Join(lines, ""))
	if slices.ContainsFunc(p.functions, (*function).isRuled) {
		code = "\n// These tests see only the answers. How you get them is for kata check to judge." + code
	}
	for _, f := range p.functions {
		if !p.hides(f) {
			code += p.expectation(f)
		} else {
			code += fmt.Sprintf("\n// The cases of %s are all hidden.\nvar _ = %[1]s\n", f.name)
		}
	}
	code = withHelpers(code + validators.code())
	imports := maps.Clone(validators.imports)
	for _, name := range strings.Fields("errors fmt math reflect slices strings testing") {
		imports[name] = name
	}
	return goFile(p.Package()+"_test", code, imports, fmt.Sprintf("\n. %q\n", p.ImportPath()))
}

// expect returns a case as a statement of the visible test.
func (p *Problem) expect(c wire.Case) string {
	f := p.function(c.Func)
	operands := data(f, f.params)
	values := data(f, c.Args)
	for _, i := range f.expected() {
		operands = append(operands, f.results[i])
		values = append(values, c.Results[i])
	}
	return fmt.Sprintf("expect%s(t, %s)", f.name, literals(operands, values))
}

// withHelpers adds the functions that compare answers to code that calls them.
func withHelpers(code string) string {
	if strings.Contains(code, "deepCopy(") {
		code += deepCopyFile[strings.Index(deepCopyFile, "\n// deepCopy"):]
	}
	if strings.Contains(code, "linkedText(") {
		code += linkedFile[strings.Index(linkedFile, "\n// linkedText"):]
	}
	if strings.Contains(code, "asText(") {
		code += asTextFile[strings.Index(asTextFile, "\n// asText"):]
	}
	if strings.Contains(code, "snapTo(") {
		code += floatsFile[strings.Index(floatsFile, "\n// snapTo"):]
	}
	return code
}

// goFile returns code as a file, with those of imports that it uses and then more.
func goFile(pkg, code string, imports map[string]string, more string) ([]byte, error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", "package p\n"+code, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	specs := map[string]bool{}
	for node := range ast.Preorder(file) {
		if x, ok := node.(*ast.SelectorExpr); ok && imports[fmt.Sprint(x.X)] != "" {
			name := fmt.Sprint(x.X)
			spec := fmt.Sprintf("%q\n", imports[name])
			if name != path.Base(strings.TrimSuffix(imports[name], "/v2")) {
				spec = name + " " + spec
			}
			specs[spec] = true
		}
	}
	return format.Source(fmt.Appendf(nil, "package %s\n\nimport (\n%s%s)\n%s", pkg, strings.Join(slices.Sorted(maps.Keys(specs)), ""), more, code))
}
