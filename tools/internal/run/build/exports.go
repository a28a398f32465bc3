package build

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/instrument"
)

// exportsFile is added to the learner's package. Submissions hold no dot files.
const exportsFile = ".exports.go"

// exports returns a file that hands the lesson's functions to the driver. It
// calls each through the reference's signature, so any function that such a
// call suits will do, and any other is a compile error. Line i+2 is about needs[i].
func exports(l *course.Exercise) (file []byte, needs []string) {
	api := l.API()
	var b strings.Builder
	fmt.Fprintf(&b, "package %s; import kataDriver %q", l.Package(), instrument.Driver)
	for _, path := range api.Imports {
		fmt.Fprintf(&b, "; import %q", path)
	}
	for _, f := range api.Funcs {
		fmt.Fprintf(&b, "\nfunc init() { kataDriver.Export(%q, %s) }", l.Package()+"."+f.Name, wrapper(f.Decl))
		needs = append(needs, f.Signature)
	}
	for _, g := range api.Given {
		for _, name := range g.Errors() {
			fmt.Fprintf(&b, "\nfunc init() { kataDriver.ExportError(%q, &%[1]s) }", name)
			needs = append(needs, "var "+name+" error")
		}
		for _, spec := range g.Decl.Specs {
			if spec, ok := spec.(*ast.TypeSpec); ok && !g.Apart { // its values cross the pipe, so it must keep its shape
				fmt.Fprintf(&b, "\nvar _ = (*%s)(new(%s))", types.ExprString(spec.Type), spec.Name)
				needs = append(needs, "type "+spec.Name.Name+" "+types.ExprString(spec.Type))
			}
		}
	}
	return []byte(b.String()), needs
}

// wrapper returns a function literal that calls decl. A receiver becomes its
// first parameter.
func wrapper(decl *ast.FuncDecl) string {
	var args []string
	for _, field := range decl.Type.Params.List {
		for _, name := range field.Names {
			args = append(args, name.Name)
		}
	}
	typ := *decl.Type
	call := decl.Name.Name + "(" + strings.Join(args, ", ") + ")"
	if decl.Recv != nil {
		typ.Params = &ast.FieldList{List: slices.Concat(decl.Recv.List, typ.Params.List)}
		call = decl.Recv.List[0].Names[0].Name + "." + call
	}
	if typ.Results != nil {
		call = "return " + call
	}
	return types.ExprString(&typ) + " { " + call + " }"
}
