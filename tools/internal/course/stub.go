package course

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/types"
	"slices"
	"strings"
)

// Stub returns the file that the learner starts from: the reference's
// signatures and comments, with bodies that compile and do nothing.
func (e *Exercise) Stub() []byte {
	if e.knownStub != nil {
		return slices.Clone(e.knownStub())
	}
	return e.makeStub()
}

func (e *Exercise) makeStub() []byte {
	api := e.API()
	var b bytes.Buffer
	fmt.Fprintf(&b, "%spackage %s\n\n", comment(api.Doc), e.Package())
	imports := api.Imports
	for _, g := range api.Given {
		imports = append(imports, g.Imports...)
	}
	for _, path := range slices.Compact(slices.Sorted(slices.Values(imports))) {
		fmt.Fprintf(&b, "import %q\n", path)
	}
	if len(api.Builds) > 0 {
		b.WriteString("\n// To build on earlier work, remove the slashes before the import you need.\n")
	}
	for _, path := range api.Builds {
		fmt.Fprintf(&b, "// import %q\n", path)
	}
	if e.GivenFiles() != nil {
		fmt.Fprintf(&b, "\n// You can use all that is in %s. Changes to that file do not count.\n", GivenFile)
	}
	for _, g := range api.Given {
		if !g.Apart {
			fmt.Fprintf(&b, "\n%s\n", g.Source)
		}
	}
	for _, t := range api.Types {
		fmt.Fprintf(&b, "\n%stype %s struct {\n// TODO: add the fields you need.\n}\n", comment(t.Doc), t.Name)
	}
	for _, f := range api.Funcs {
		fmt.Fprintf(&b, "\n%s%s {\n// TODO: write %s.\n%s}\n", comment(f.Doc), f.Signature, f.Decl.Name, api.emptyReturn(f.Decl))
	}
	if stub, err := format.Source(b.Bytes()); err == nil {
		return stub
	}
	return b.Bytes() // of a problem that is broken, and is reported as such
}

func comment(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		b.WriteString("// " + line)
	}
	return b.String()
}

func (api API) emptyReturn(decl *ast.FuncDecl) string {
	if decl.Type.Results == nil {
		return ""
	}
	var values []string
	for _, field := range decl.Type.Results.List {
		for range max(1, len(field.Names)) {
			values = append(values, api.empty(types.ExprString(field.Type)))
		}
	}
	return "return " + strings.Join(values, ", ") + "\n"
}

// empty returns a value of the type that a test can use without panicking.
func (api API) empty(typ string) string {
	kind := typ
	for range 10 { // a name may stand for another, or in a broken problem for itself
		if definition := api.definition(kind); definition != nil {
			kind = types.ExprString(definition)
		}
	}
	switch {
	case kind == "bool":
		return "false"
	case kind == "string":
		return `""`
	case kind == "error", strings.HasPrefix(kind, "[]"), strings.HasPrefix(kind, "map["):
		return "nil"
	case strings.HasPrefix(kind, "["), strings.HasPrefix(kind, "struct{"):
		return typ + "{}"
	case strings.HasPrefix(kind, "*") && api.definition(kind[1:]) != nil:
		return "nil"
	case strings.HasPrefix(typ, "*"):
		return "&" + typ[1:] + "{}"
	case strings.HasPrefix(typ, "iter.Seq["):
		return "func(yield func(" + typ[len("iter.Seq["):len(typ)-1] + ") bool) {}"
	}
	return "0"
}
