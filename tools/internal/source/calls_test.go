package source_test

import (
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
