package target

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/run/build"
)

const folders = `
-- go.mod --
module example.com/m
-- app/main.go --
package main
import (_ "embed"; "os"; . "strings"; other "example.com/m/lib"; "github.com/a/b")
//go:embed x
var text string
var ( in = os.Stdin; table []int )
type T struct{}
func (T) String() string { return ToUpper("t") }
func (T) dump() { os.Exit(b.N) }
func solve() int { main := helper(); _ = T{}; return main + other.N() + table[0] }
func main() { T{}.dump() }
-- app/helper.go --
package main
import "flag"
func helper() int { return 1 }
func init() { fill() }
func fill() { table = []int{1} }
func init() { flag.Parse() }
-- app/unrelated.go --
package main
func solve() {}
func main() { oops(
-- app/ignored.go --
//go:build ignore
package main
func aside() {}
-- lib/lib.go --
package lib
import "net"
func N() int { return 1 }
func Dial() { net.Dial("", "") }
-- bare/a.go --
func f(a []int) int { list := a; sort.Ints(list); return rand.Intn(bits.Len(1)) + len(list) }
-- bare/b.go --
package b
func f() { sort.Ints(nil) }
`

func TestOnlyWhatTheCallReachesIsKept(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, txtar.Write(txtar.Parse([]byte(folders)), dir))
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	prepare := func(path, call string) (*Program, error) {
		code, err := Open(filepath.Join(dir, path))
		if err != nil {
			return nil, err
		}
		return Prepare(t.Context(), toolchain, code, Call{Text: call})
	}

	p, err := prepare("app/main.go", "solve()")
	require.NoError(t, err)
	var names, functions []string
	for _, f := range p.Sources {
		names = append(names, f.Name)
	}
	for name := range p.Defs {
		functions = append(functions, name.Name)
	}
	assert.Equal(t, []string{"app/main.go", "app/helper.go", "lib/lib.go"}, names)
	assert.Subset(t, functions, []string{"String", "fill"})
	assert.Equal(t, 9, p.Fset.Position(p.Types.Scope().Lookup("solve").Pos()).Line, "no line moves")

	_, err = prepare("bare/a.go", "f([]int{math.MaxInt})")
	require.NoError(t, err)

	for _, c := range []struct{ path, call, want string }{
		{"app/main.go", "main()", `app/main.go:2: you cannot import "os"`},
		{"app/main.go", "other.Dial()", `lib/lib.go:2: you cannot import "net"`},
		{"app/main.go", "aside()", "undefined: aside"},
		{"app/main.go", "solve() }; func x() { solve()", "not a call in Go"},
		{"lib", "Dial()", `lib/lib.go:2: you cannot import "net"`},
		{"app", "helper()", "app/unrelated.go:4"},
		{"bare/b.go", "f()", "undefined: sort"},
		{"bare", "f()", "not of one package"},
		{".", "f()", "holds no Go file"},
	} {
		_, err := prepare(c.path, c.call)
		assert.ErrorContains(t, err, c.want, c.call)
	}
	require.NoError(t, os.Remove(filepath.Join(dir, "go.mod")))
	_, err = prepare("app/main.go", "solve()")
	assert.ErrorContains(t, err, `cannot import "example.com/m/lib"`)
}
