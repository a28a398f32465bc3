package search

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/show/target"
)

func read(t *testing.T, code string) *Search {
	t.Helper()
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	p, err := target.Prepare(t.Context(), toolchain, target.OfFile("a.go", []byte(code)), target.Call{Text: "f(3)"})
	require.NoError(t, err)
	return Read(p)
}

func TestWhichConditionsCut(t *testing.T) {
	t.Parallel()
	for body, want := range map[string][]string{
		"if a { return true }; return f(n-1)":       {"a true"},
		"if a { n++ }; return f(n-1)":               nil,
		"if a { return f(1) } else { return f(2) }": nil,
		"if a { f(1) }; return f(2)":                {"a false"},
		"for range n { if a { continue }; if b { break }; if f(1) { return true } }; return b":         {"a true", "b true"},
		"for i := 0; i < n && a; i++ { if !b { f(i) } }; return a":                                     {"!b false", "a false"},
		"next: for range n { for range n { if a { continue next }; if b { break } }; f(1) }; return a": {"a true"},
		"for range n { a = f(1); if b { break } }; return a":                                           {"b true"},
		"return a && f(1) || b && f(2)":                                                                {"a false", "b false"},
		"switch { case a: return true; case b: n++ }; return f(n)":                                     {"a true"},
		"if ok := f(1); ok { return true }; return f(2)":                                               nil,
	} {
		s := read(t, "var a, b bool; func f(n int) bool { "+body+" }")
		var got []string
		for _, cut := range s.Cuts {
			got = append(got, fmt.Sprint(s.program.Text(cut.Cond), " ", cut.When))
		}
		slices.Sort(got)
		assert.Equal(t, want, got, body)
	}
}

func TestWhichFunctionsAreCounted(t *testing.T) {
	t.Parallel()
	for code, want := range map[string][]string{
		"func f(n int) { g(n) }; func g(n int) { h(n) }; func h(n int) { g(n) }":                           {"g", "h"},
		"func f(n int) { try := func() { f(n) }; try() }":                                                  {"f"},
		"func each(do func()) { do() }; func f(n int) { each(func() { each(func() {}) }) }":                nil,
		"func memo(g func()) func() { return g }; func f(int) { var g func(); g = memo(func() { g() }) }":  {"g"},
		"type I interface{ m() }; type T struct{ I }; func (t T) m() { t.I.m() }; func f(int) { T{}.m() }": {"m"},
	} {
		var got []string
		for _, f := range read(t, code).Funcs {
			if f.Recursive {
				got = append(got, f.Name)
			}
		}
		assert.Equal(t, want, got, code)
	}
}
