package main

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/dev/seal"
	"eightqueens/tools/internal/course"
)

func TestCheckSaysWhatIsMissing(t *testing.T) {
	err := errors.Join(check(fstest.MapFS{
		"reference/01-safety/safety.go": {Data: []byte("// Package safety.\npackage safety\n")},
		"lessons/01-safety/hints.md":    {Data: []byte("# Hints\n## One\n")},
		"lessons/01-safety/notes.txt":   {},
		"reference/07-Gap/gap.go":       {},
	})...)
	for _, want := range []string{
		"reference/01-safety/hidden/hidden.go is missing: write the hidden tests",
		"lessons/01-safety/README.md is missing",
		"lessons/01-safety/hints.md falls short: write three hints",
		"lessons/01-safety/notes.txt is not part of a lesson",
		"testdata/corpus/01-safety needs at least two wrong solutions",
		"07-Gap: name the lesson's folders like 02-name",
		"lessons/01-safety/safety.go is out of date: run make generate",
	} {
		assert.ErrorContains(t, err, want)
	}
	assert.NotContains(t, err.Error(), "reference/01-safety/safety.go")
}

func TestCheckRefusesTypesThatTheTestsCannotCarry(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "", "package a; func F(a [][2]int, b ...int) (bool, map[int]int, error)", 0)
	require.NoError(t, err)
	problems := checkTypes(course.Bare("15-new"), course.API{Funcs: []course.Func{{Name: "F", Decl: file.Decls[0].(*ast.FuncDecl)}}})
	require.Len(t, problems, 3)
	assert.ErrorContains(t, problems[1], "map[int]int of F")
}

func TestGenerateRenewsStubsButKeepsWork(t *testing.T) {
	const work, old = "lessons/01-safety/safety.go", "lessons/02-recursive/recursive.go"
	root := t.TempDir()
	require.NoError(t, os.CopyFS(root, fstest.MapFS{
		work:      {Data: []byte("my work")},
		old:       {Data: []byte("an older stub")},
		seal.File: {Data: seal.Line(old, []byte("an older stub"))},
	}))
	for range 2 {
		require.NoError(t, generate(root))
	}
	for path, want := range map[string][]byte{work: []byte("my work"), old: course.Lessons().Get("02-recursive").Stub()} {
		got, err := os.ReadFile(filepath.Join(root, path))
		require.NoError(t, err)
		assert.Equal(t, string(want), string(got))
	}
}
