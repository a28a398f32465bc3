package keep

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"

	"eightqueens/tools/build"
	"eightqueens/tools/course"
)

// extend adds code to a file that parses, with the imports that it needs, and in the
// file's own line ends.
func extend(e course.Exercise, old []byte, code string) []byte {
	file, _ := parser.ParseFile(token.NewFileSet(), "", old, parser.SkipObjectResolution)
	imports := ""
	for _, spec := range needs(e, code, strings.HasSuffix(file.Name.Name, "_test")) {
		if !slices.ContainsFunc(file.Imports, func(has *ast.ImportSpec) bool { return string(old[has.Pos()-1:has.End()-1]) == spec }) {
			imports += "\n\t" + spec
		}
	}
	at, form := file.Name.End(), "\n\nimport (%s\n)"
	for _, decl := range file.Decls {
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.IMPORT && bytes.ContainsAny(old[max(group.Lparen, 1):][:1], "\r\n") {
			at, form = group.Lparen+1, "%s"
		}
	}
	if imports != "" {
		imports = fmt.Sprintf(form, imports)
	}
	if !bytes.HasSuffix(old, []byte("\n")) {
		code = "\n" + code
	}
	if bytes.Contains(old, []byte("\r\n")) {
		imports, code = strings.ReplaceAll(imports, "\n", "\r\n"), strings.ReplaceAll(code, "\n", "\r\n")
	}
	text := slices.Concat(old[:at-1], []byte(imports), old[at-1:], []byte(code))
	if tidy, _ := format.Source(old); bytes.Equal(tidy, old) { // then it is to stay tidy
		text, _ = format.Source(text)
	}
	return text
}

// needs returns the imports that code refers to. Outside the exercise's package, a
// problem's own types and errors come by a dot, as in its visible test.
func needs(e course.Exercise, code string, outside bool) (specs []string) {
	file, _ := parser.ParseFile(token.NewFileSet(), "", "package p\n"+code, parser.SkipObjectResolution)
	paths := map[string]string{}
	for _, p := range slices.Concat(build.Allowed, []string{"testing", "reflect", build.Testify + "/assert", build.Testify + "/require"}) {
		paths[path.Base(strings.TrimSuffix(p, "/v2"))] = p
	}
	var given []string
	if outside {
		paths[e.Package()] = e.ImportPath()
		for _, g := range e.API().Given {
			given = append(given, g.Names()...)
		}
	}
	for node := range ast.Preorder(file) {
		if x, ok := node.(*ast.SelectorExpr); ok && paths[fmt.Sprint(x.X)] != "" {
			specs = append(specs, fmt.Sprintf("%q", paths[fmt.Sprint(x.X)]))
		} else if name, ok := node.(*ast.Ident); ok && name.IsExported() && slices.Contains(given, name.Name) {
			specs = append(specs, fmt.Sprintf(". %q", e.ImportPath()))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(specs)))
}
