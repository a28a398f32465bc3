package build

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/course"
	"eightqueens/tools/instrument"
)

// exportsFile is added to the learner's package. Submissions hold no dot files.
const exportsFile = ".exports.go"

// exports returns a file that hands the lesson's functions to the driver. It
// calls each through the reference's signature, so any function that such a
// call suits will do, and any other is a compile error. Function i is on line i+2.
func exports(l course.Lesson, api course.API) []byte {
	var b strings.Builder
	fmt.Fprintf(&b, "package %s; import kataDriver %q", l.Package(), instrument.Driver)
	for _, path := range api.Imports {
		fmt.Fprintf(&b, "; import %q", path)
	}
	for _, f := range api.Funcs {
		fmt.Fprintf(&b, "\nfunc init() { kataDriver.Export(%q, %s) }", l.Package()+"."+f.Name, wrapper(f.Decl))
	}
	return []byte(b.String())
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
