package source_test

import (
	"go/ast"
	"go/types"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/source"
)

func TestRecursiveCalls(t *testing.T) {
	p, err := source.NewImporter().Check("p", []source.File{{Name: "a.go", Data: []byte(`package p
type T struct{}
func (t T) even(n int) { t.odd(n) }
func (t T) odd(n int)  { t.even(n); leaf() }
func leaf() {}
func outer() {
	var walk func(int)
	walk = func(n int) { each(func() { walk(n - 1) }) }
	walk(3)
}
func each(f func()) { f() }`)}})
	require.NoError(t, err)
	var calls []string
	for _, call := range p.RecursiveCalls() {
		calls = append(calls, types.ExprString(call))
	}
	assert.Equal(t, []string{"t.odd(n)", "t.even(n)", "walk(n - 1)"}, calls)
}

func TestReachableAndLastUse(t *testing.T) {
	p, err := source.NewImporter().Check("p", []source.File{{Name: "a.go", Data: []byte(`package p
func Count() { walk(0, 0) }
func Other() {}
func walk(row, found int) {
	if row == 8 { found++; return }
	row++
	for range 8 { found += 2 }
	walk(row, found)
}`)}})
	require.NoError(t, err)
	var names []string
	for _, f := range p.Reachable("Count") {
		names = append(names, f.Object.Name())
	}
	assert.Equal(t, []string{"Count", "walk"}, names)

	var last []bool
	for _, s := range source.All[ast.Stmt](p.Roots()...) {
		for _, target := range source.Targets(s) {
			last = append(last, p.IsLastUse(s, p.Referent(target), source.Parents(p.Files...)))
		}
	}
	assert.Equal(t, []bool{true, false, false}, last)
}
