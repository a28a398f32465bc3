package course

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/types"
	"strings"
)

// Stub returns the file that the learner starts from: the reference's
// signatures and comments, with bodies that compile and do nothing.
func (l Lesson) Stub() []byte {
	api := l.API()
	var b bytes.Buffer
	fmt.Fprintf(&b, "%spackage %s\n\n", comment(api.Doc), l.Package())
	for _, path := range api.Imports {
		fmt.Fprintf(&b, "import %q\n", path)
	}
	if len(api.Builds) > 0 {
		b.WriteString("\n// To build on earlier work, remove the slashes before the import you need.\n")
	}
	for _, path := range api.Builds {
		fmt.Fprintf(&b, "// import %q\n", path)
	}
	for _, t := range api.Types {
		fmt.Fprintf(&b, "\n%stype %s struct {\n// TODO: add the fields you need.\n}\n", comment(t.Doc), t.Name)
	}
	for _, f := range api.Funcs {
		fmt.Fprintf(&b, "\n%s%s {\n// TODO: write %s.\n%s}\n", comment(f.Doc), f.Signature, f.Decl.Name, emptyReturn(f.Decl))
	}
	stub, err := format.Source(b.Bytes())
	if err != nil {
		panic(fmt.Sprintf("the stub of %s: %v", l, err))
	}
	return stub
}

func comment(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		b.WriteString("// " + line)
	}
	return b.String()
}

func emptyReturn(decl *ast.FuncDecl) string {
	if decl.Type.Results == nil {
		return ""
	}
	var values []string
	for _, field := range decl.Type.Results.List {
		for range max(1, len(field.Names)) {
			values = append(values, empty(types.ExprString(field.Type)))
		}
	}
	return "return " + strings.Join(values, ", ") + "\n"
}

// empty returns a value of the type that a test can use without panicking.
func empty(typ string) string {
	switch {
	case typ == "bool":
		return "false"
	case typ == "string":
		return `""`
	case strings.HasPrefix(typ, "[]"):
		return "nil"
	case strings.HasPrefix(typ, "["):
		return typ + "{}"
	case strings.HasPrefix(typ, "*"):
		return "&" + typ[1:] + "{}"
	case strings.HasPrefix(typ, "iter.Seq["):
		return "func(yield func(" + typ[len("iter.Seq["):len(typ)-1] + ") bool) {}"
	}
	return "0"
}
