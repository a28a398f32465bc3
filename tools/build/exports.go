package build

import (
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/course"
	"eightqueens/tools/instrument"
)

const (
	// exportsFile is added to the learner's package. Submissions hold no dot files.
	exportsFile = ".exports.go"

	doesNotCompile = "Your code does not compile:\n\n"
	indent         = "    "
)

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

var compileError = regexp.MustCompile(`(?m)^(?:\.[/\\])?([^\t\n]*?):(\d+)(?::\d+)?: .*(?:\n\t.*)*`)

// explain turns the compiler's output into a refusal, or nil if the output is
// not about the source.
func explain(api course.API, output string) *Refusal {
	var own, signatures []string
	for _, match := range compileError.FindAllStringSubmatch(output, -1) {
		line, _ := strconv.Atoi(match[2])
		if match[1] != exportsFile {
			text := strings.TrimLeft(match[0], `./\`)
			own = append(own, indent+strings.ReplaceAll(text, "\n\t", "\n"+indent+indent))
		} else if i := line - 2; i >= 0 && i < len(api.Funcs) {
			signatures = append(signatures, indent+api.Funcs[i].Signature)
		}
	}
	if shown := 4; len(own) > shown {
		own = append(own[:shown], indent+"...and more")
	}
	for _, l := range course.All() {
		if strings.Contains(output, "undefined: "+l.Package()+".") {
			own = append(own, "\nkata puts the reference behind an import of "+l.ID()+", so only what that lesson asks for is there. Copy a helper of your own into this lesson.")
		}
	}
	switch {
	case len(own) > 0:
		return &Refusal{Mistake: "compile", Message: doesNotCompile + strings.Join(own, "\n")}
	case len(signatures) > 0:
		return &Refusal{Mistake: "compile", Message: "The tests need this, and it is missing or has another signature:\n\n" +
			strings.Join(slices.Compact(signatures), "\n")}
	}
	return nil
}
