package source

import (
	"go/ast"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func parsed(t *testing.T, src string) *Buffer {
	t.Helper()
	b, err := Parse(File{Name: "a.go", Data: []byte(src)})
	require.NoError(t, err)
	return b
}

func TestPatchesAreMadeInTheOrderOfTheText(t *testing.T) {
	for want, patches := range map[string][]Patch{
		"abcdef":   nil,
		"aXdef1":   {Insert(16, "1"), {Span{11, 13}, "X"}},
		"a12bcdef": {Insert(11, "1"), Insert(11, "2")},
		"a1Xcdef":  {{Span{11, 12}, "X"}, Insert(11, "1")},
		"aXYf":     {{Span{11, 15}, "X"}, {Span{12, 13}, "Y"}},
	} {
		assert.Equal(t, want, Apply("abcdef", 10, patches...))
	}
}

func TestABufferKeepsItsPositionsWhileItIsEdited(t *testing.T) {
	b := parsed(t, "package p // mine\nvar a,  b = 1, 2\n")
	for _, literal := range All[*ast.BasicLit](b.Syntax) {
		b.Patch(Replace(literal, "int("+b.Text(literal)+")"))
	}
	assert.Equal(t, "package p // mine\nvar a,  b = int(1), int(2)\n", string(b.Patched().Data))
	assert.Equal(t, []string{"a", "b"}, Names(b.Syntax.Decls[0]))
}

func TestAnImportIsAddedWhereAPersonWouldPutIt(t *testing.T) {
	for before, after := range map[string]string{
		"package p\n":                        "package p\n\nimport \"io\"\n",
		"package p\nimport \"os\"\n":         "package p\nimport \"os\"\nimport \"io\"\n",
		"package p\nimport (\"os\")\n":       "package p\nimport (\"os\")\nimport \"io\"\n",
		"package p\nimport (\n\t\"os\"\n)\n": "package p\nimport (\n\t\"io\"\n\t\"os\"\n)\n",
	} {
		b := parsed(t, before)
		assert.Equal(t, after, string(b.Patched(AddImports(b.Fset, b.Syntax, Usual("io"))).Data))
	}
}

func TestTheLastImportTakesItsDeclarationWithIt(t *testing.T) {
	for before, after := range map[string]string{
		"package p; import (\"os\")":         "package p; ",
		"package p; import (\"os\"\n\"io\")": "package p; import (\n\"io\")",
	} {
		b := parsed(t, before)
		assert.Equal(t, after, string(b.Patched(DropImport(b.Syntax, b.Syntax.Imports[0])).Data))
	}
}

func TestImportsAreKnownByTheirPackagesNames(t *testing.T) {
	b := parsed(t, "package p; import (\"math/rand/v2\"; `eightqueens/lessons/01-safety`; s \"sort\")")
	want := []Import{{"rand", "math/rand/v2"}, {"safety", "eightqueens/lessons/01-safety"}, {"s", "sort"}}
	assert.Equal(t, want, Imports(b.Syntax))
}
