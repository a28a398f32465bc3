package instrument_test

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/source"
)

func init() { _ = flag.Set("rapid.seed", "8") }

// forms are statements. B is a block, L a new label, and ~ any spacing.
var forms = []string{
	"x = x*3 + here()",
	"s[x&3] += x",
	"x += s[x&7] /* may panic: é */",
	"if x%2 == 0 {~B~}",
	"if x%3 == 0 {~B~} else if x%3 == 1 {~} else {~B~}",
	"for i := 0; i < 2; i++ {~B~}",
	"for range s[:2] {~B~}",
	"for v := range twice {~x += v; B~}",
	"switch x & 3 {~case 0:~B; fallthrough; case 1:~default:~B~}",
	"switch any(x).(type) {~case int:~B~}",
	"select {~case <-make(chan int):~default:~B~}",
	"func(x int, _ int, t []int) {~B~}(x, 0, s)",
	"defer func() {~x++~}()",
	"{~k := 0; L:~if k++; k < 3 {~B; goto L~}~}",
	"L:~for {~B; break L~}",
}

func block(t *rapid.T, depth int, labels *int) string {
	var statements []string
	for range rapid.IntRange(1, 3).Draw(t, "statements") {
		choices := forms
		if depth == 0 {
			choices = forms[:3]
		}
		*labels++
		var b strings.Builder
		for _, r := range strings.ReplaceAll(rapid.SampledFrom(choices).Draw(t, "form"), "L", fmt.Sprint("l", *labels)) {
			switch r {
			case 'B':
				b.WriteString(block(t, depth-1, labels))
			case '~':
				b.WriteString(rapid.SampledFrom([]string{"", " ", "\n\t", "\r\n", " // {\n"}).Draw(t, "space"))
			default:
				b.WriteRune(r)
			}
		}
		statements = append(statements, b.String())
	}
	return strings.Join(statements, rapid.SampledFrom([]string{"; ", "\n"}).Draw(t, "separator"))
}

var functions = rapid.Custom(func(t *rapid.T) string {
	return "func(start int, s []int) (x int) {x = start; " + block(t, 3, new(int)) + "; return x}"
})

func instrumented(t require.TestingT, src string) (string, []instrument.Site) {
	b, err := source.Parse(source.File{Name: "a.go", Data: []byte(src)})
	require.NoError(t, err)
	file, sites := instrument.Options{}.File(b, 0)
	out := file.Data
	return string(out), sites
}

// positions lists where the parser finds each use of x, obeying line directives.
func positions(t require.TestingT, src string) (found []string) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "a.go", src, 0)
	require.NoError(t, err)
	ast.Inspect(file, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok && name.Name == "x" {
			found = append(found, fset.Position(name.Pos()).String())
		}
		counter, ok := node.(*ast.SelectorExpr)
		call, isCall := node.(*ast.CallExpr)
		if isCall {
			counter, ok = call.Fun.(*ast.SelectorExpr)
		}
		return !ok || counter.Sel.Name != "Note"
	})
	return found
}

func TestPositionsStayTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := "package a\n\nvar f = " + functions.Draw(t, "function")
		out, _ := instrumented(t, src)
		require.Equal(t, positions(t, src), positions(t, out))
	})
}

// harness prints what each function returns, or how it panics. The results
// include line numbers, through here.
const harness = `package main
import ("fmt"; "runtime"; "eightqueens/tools/driver")
func here() int { _, _, line, _ := runtime.Caller(1); return line }
func twice(yield func(int) bool) { _ = yield(1) && yield(2) }
func main() {
	for i, f := range functions {
		func() {
			defer func() { fmt.Println(recover()) }()
			s := []int{1, 2, 3, 4, 5, 6, 7}
			fmt.Println(f(i, s), s)
		}()
	}
	fmt.Println("counted:", driver.Steps > 0)
}`

func TestResultsStayTheSame(t *testing.T) {
	src := "package main\n\nvar functions = []func(int, []int) int{\n"
	for seed := range 60 {
		src += functions.Example(seed) + ",\n"
	}
	src += "}\n"
	run := func(src string) string {
		dir := t.TempDir()
		require.NoError(t, os.CopyFS(dir, fstest.MapFS{
			"go.mod":            {Data: []byte("module eightqueens\ngo 1.26\n")},
			"tools/driver/d.go": {Data: []byte("package driver\nvar Steps, Alarm int\nfunc Note(int, ...any) {}")},
			"main.go":           {Data: []byte(harness)},
			"a.go":              {Data: []byte(src)},
		}))
		out, err := exec.Command("go", "run", "-C", dir, ".").CombinedOutput()
		require.NoError(t, err, "%s", out)
		return string(out)
	}
	counting, _ := instrumented(t, src)
	plain := run(src)
	assert.Contains(t, plain, "index out of range")
	assert.Equal(t, strings.Replace(plain, "counted: false", "counted: true", 1), run(counting))
}

func TestSitesDescribeTheSource(t *testing.T) {
	_, sites := instrumented(t, `package a
func Solve(n int, name string) {
	var place func([]int, int)
	place = func(queens []int, row int) {
		for range n {
			if row > 0 {
			}
		}
	}
}`)
	var got []string
	for _, site := range sites {
		got = append(got, fmt.Sprintln(site.Kind, site.Where(), site.Func, site.Params))
	}
	assert.Equal(t, []string{
		fmt.Sprintln(instrument.Func, "a.go:2 Solve [{n false}]"),
		fmt.Sprintln(instrument.Func, "a.go:4 place [{queens true} {row false}]"),
		fmt.Sprintln(instrument.Loop, "a.go:5 place []"),
		fmt.Sprintln(instrument.Branch, "a.go:6 place []"),
	}, got)
}
