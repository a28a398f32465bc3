package problem

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/source"
)

// harnessed returns the problem's files with a statement at the start of each function
// that has a part in what is a case. Every line stays where it was.
func (p *Problem) harnessed() (files []source.File) {
	for i, file := range p.source.Files[:2] { // the build adds the given code
		data := slices.Clone(p.files[i].Data)
		for _, decl := range slices.Backward(funcs(file)) {
			if opening := p.opening(file, decl); opening != "" {
				data = slices.Insert(data, int(decl.Body.Lbrace-file.FileStart)+1, []byte("if kataChecking() { "+opening+" };")...)
			}
		}
		files = append(files, source.File{Name: p.files[i].Name, Data: data})
	}
	return files
}

// opening returns what a function does first when a check calls it.
func (p *Problem) opening(file *ast.File, decl *ast.FuncDecl) string {
	for _, f := range p.functions {
		if f.decl == decl {
			var names []string
			for _, param := range f.params {
				names = append(names, param.name)
			}
			call := fmt.Sprintf("kata%sCase(%s)", f.name, strings.Join(names, ", "))
			if decl.Type.Results.NumFields() == 0 {
				return call + "; return"
			}
			return "return " + call
		}
	}
	if file == p.solution() || slices.ContainsFunc(p.functions, func(f *function) bool { return f.validator == decl }) {
		return "defer kataAside()()"
	}
	return ""
}

// harness returns the file that records the cases, and offers the checks and the
// validators to kata.
func (p *Problem) harness() []byte {
	var b, exports strings.Builder
	fmt.Fprintf(&b, "package %s\nimport kataDriver %q\n", p.Package(), instrument.Driver)
	for _, path := range p.API().Imports {
		fmt.Fprintf(&b, "import %q\n", path)
	}
	b.WriteString("func kataChecking() bool { return kataDriver.Checking() }\nfunc kataAside() func() { return kataDriver.Aside() }\n")
	for _, f := range p.functions {
		b.WriteString(p.recorder(f))
		if f.validator != nil {
			fmt.Fprintf(&exports, "kataDriver.Export(%q, %[1]s)\n", f.validator.Name)
		}
	}
	for _, c := range p.checks {
		if c.decl != nil {
			fmt.Fprintf(&exports, "kataDriver.ExportCheck(%q, %[1]s)\n", c.decl.Name)
		}
	}
	for _, name := range p.errors() {
		fmt.Fprintf(&exports, "kataDriver.ExportError(%q, &%[1]s)\n", name)
	}
	return fmt.Appendf(nil, "%sfunc init() {\n%s}\n", &b, &exports)
}

// recorder returns the function that makes a call of f a case.
func (p *Problem) recorder(f *function) string {
	signature := p.signature(f.decl)
	params, args, argPointers := variables("kataArg", signature.Params())
	declared, results, resultPointers := variables("kataResult", signature.Results())
	call := f.name + "(" + args + ")"
	if results != "" {
		call = results + " = " + call
	}
	return fmt.Sprintf("func kata%sCase(%s) (%s) {\nkataEnd := kataDriver.Record(%[1]q, %#[4]v, %s)\n%s\nkataEnd(%s)\nreturn\n}\n",
		f.name, params, declared, f.inPlace, argPointers, call, resultPointers)
}

// variables returns three lists of numbered variables: with their types, bare, and
// as pointers.
func variables(prefix string, tuple *types.Tuple) (declared, bare, pointers string) {
	var lists [3][]string
	for i := range tuple.Len() {
		typ := typeName(tuple.At(i).Type())
		name := fmt.Sprint(prefix, i)
		lists = [3][]string{append(lists[0], name+" "+typ), append(lists[1], name), append(lists[2], "&"+name)}
	}
	return strings.Join(lists[0], ", "), strings.Join(lists[1], ", "), strings.Join(lists[2], ", ")
}

// errors returns the names of the errors that the problem exports.
func (p *Problem) errors() (names []string) {
	for _, g := range p.API().Given {
		names = append(names, g.Errors()...)
	}
	return names
}
