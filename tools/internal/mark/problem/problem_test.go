package problem

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/wire"
)

const (
	plainCases = `func checkAll(*rand.Rand) {}`
	plainHalf  = `func Half(n int) int { return n / 2 }`
)

// read reads a problem from the bodies of its files, and builds nothing.
func read(t *testing.T, text, solution, cases string) (*Problem, error) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "half")
	require.NoError(t, os.Mkdir(dir, 0o700))
	for name, data := range map[string]string{
		"README.md":      "# Half\n" + text,
		"half.go":        "package half\n" + solution,
		course.CasesFile: "package half; import \"math/rand/v2\"\n" + cases,
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(data), 0o600))
	}
	catalogue, err := course.BuiltIn().Load(dir)
	require.NoError(t, err)
	p := &Problem{Exercise: catalogue.Get("half")}
	return p, p.readFolder()
}

func TestFaultsInTheCode(t *testing.T) {
	for _, c := range []struct{ solution, cases, want string }{
		{`func half(n int) int { return n }`, plainCases, "half.go: it has no exported function"},
		{`func Half(n int) {}`, plainCases, "half.go:2: Half returns nothing"},
		{`func Half[T any](n T) T { return n }`, plainCases, "Half is generic"},
		{`func Half(int) int { return 0 }`, plainCases, "a parameter of Half has no name"},
		{`func Half(c chan int) int { return 0 }`, plainCases, "a case cannot hold a chan int"},
		{`type T struct{ n int }; func Half(t T) int { return t.n }`, plainCases, "cannot reach the field n of T"},
		{"//kata:unordered\n" + plainHalf, plainCases, "Half returns no slice"},
		{`func Half(p *int) int { return *p }`, plainCases, "a case cannot hold a *int"},
		{`type T struct{ N int }; func Half(m map[*T]int) int { return 0 }`, plainCases, "a case cannot hold a map[*T]int"},
		{`func Half(less func(a, b int) bool) int { return 0 }`, plainCases, "a callback takes one answer"},
		{`import "iter"; func Half(n int) (iter.Seq[int], error) { panic(n) }`, plainCases, "has to be the only result"},
		{"//kata:inplace\n" + plainHalf, plainCases, "Half cannot change what its caller holds"},
		{"//kata:inplace n\nfunc Half(n int, list []int) {}", plainCases, "has no slice, map or pointer called n"},
		{"//kata:recursive\n//kata:iterative\n" + plainHalf, plainCases, "cannot be both"},
		{"//kata:forbid os\n" + plainHalf, plainCases, "os is no package or function"},
		{plainHalf, "//kata:searches\n" + plainCases, "above an exported function"},
		{plainHalf, `var _ rand.Rand`, "cases.go: it has no check"},
		{plainHalf, "//kata:weight 0\n" + plainCases, "cases.go:2: //kata:weight 0"},
		{plainHalf, plainCases + "\nfunc checkMore() {}", "cases.go:3: checkMore never runs"},
	} {
		_, err := read(t, "", c.solution, c.cases)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestWorkThatNoCheckCanReach(t *testing.T) {
	for _, c := range []struct{ name, text, more, want string }{
		{"a method", "", `type Pile []int; func (p Pile) Top() int { return p[0] }`, "half.go:3: the method Pile.Top is never checked"},
		{"a pointer's method", "Write `func (p *Pile) Push(n int)`.", `type Pile []int; func (p *Pile) Push(n int) {}`, "the method Pile.Push"},
		{"an embedded method", "", `type pile []int; func (pile) Top() int { return 0 }; type Pile struct{ pile }`, "the method Pile.Top"},
		{"a function in a variable", "", `var Twice = func(n int) int { return 2 * n }`, "Twice is a variable"},
		{"a type that the stub lacks", "Declare a `Pile`.", `type Pile []int`, "the text names Pile"},
		{"a table that the stub lacks", "Fill `Halves`.", `var Halves []int`, "the text names Halves"},
		{"a function that the solution lacks", "Write `Twice(n int) int`.", "", "README.md:2: it asks for Twice"},
		{"the same in a block", "    func Twice(n int) int {", "", "it asks for Twice"},

		{"a float in a tree", "", `type T struct{ X float64; Kids []*T }; func Grow() *T { return nil }`, "a float behind a pointer"},

		{"a helper's methods", "", `type pile []int; func (p pile) Len() int { return len(p) }`, ""},
		{"a type that the text leaves out", "", `type Pile []int; func (p Pile) top() int { return p[0] }`, ""},
		{"what is given", "Up to `Most`.", `const Most = 9`, ""},
		{"calls and formulas", "`Half(n int) int`, `Half(4)`, `C(n, k)`, `O(n log n)`, `Max(a, b)`", "", ""},
	} {
		p, err := read(t, c.text, plainHalf+"\n"+c.more, plainCases)
		require.NoError(t, err, c.name)
		faults := p.ungradable()
		if c.want == "" {
			assert.Empty(t, faults, c.name)
		} else if assert.Len(t, faults, 1, c.name) {
			assert.ErrorContains(t, faults[0], c.want, c.name)
		}
	}
}

func TestWordsForAWrongAnswer(t *testing.T) {
	encodeAll := func(values ...any) (encoded [][]byte) {
		for _, v := range values {
			encoded = append(encoded, wire.Encode(reflect.ValueOf(v)))
		}
		return encoded
	}
	for _, c := range []struct {
		directive, results string
		want, got          []any
		words              string // "" if the answer is right
	}{
		{"", "int", []any{2}, []any{3}, "returned 3, want 2."},
		{"", "float64", []any{4.66e-10}, []any{0.0}, "returned 0, want 4.66e-10."},
		{"", "float64", []any{0.0}, []any{1e-16}, ""},
		{"", "(int, bool)", []any{0, false}, []any{7, false}, ""},
		{"", "(int, bool)", []any{0, false}, []any{7, true}, "There is no answer, so want false."},
		{"", "[]string", []any{[]string{"a", "b"}}, []any{[]string{"b", "a"}}, "the right answers, but in another order"},
		{"//kata:unordered", "[]string", []any{[]string{"a", "b"}}, []any{[]string{"b", "a"}}, ""},
		{"//kata:unordered", "[]string", []any{[]string{"a"}}, []any{[]string{"a", "a"}}, `repeated  "a"`},
		{"//kata:unordered", "[]float64", []any{[]float64{0, 2}}, []any{[]float64{3, 1e-16}}, "missing   2\n    extra     3"},
	} {
		p, err := read(t, "", c.directive+"\nfunc Half(n int) "+c.results+" { panic(n) }", plainCases)
		require.NoError(t, err)
		wrong, err := p.weigh(t.Context(), wire.Case{Func: "Half", Args: encodeAll(31), Results: encodeAll(c.want...)}, encodeAll(c.got...))
		require.NoError(t, err)
		if c.words == "" {
			assert.Nil(t, wrong, c)
		} else if assert.NotNil(t, wrong, c) {
			assert.Contains(t, wrong.text(), c.words)
		}
	}
}

func TestWhatAForbiddenNameCovers(t *testing.T) {
	for name, want := range map[string][]string{
		"sort":         {"sort", "sort.Ints"},
		"big":          {"math/big.NewInt"},
		"math":         nil,
		"slices.Sort":  {"slices.Sort"},
		"slices.Sort*": {"slices.Sort", "slices.SortFunc"},
	} {
		var covered []string
		for _, use := range []string{"sort", "sort.Ints", "slices", "slices.Clone", "slices.Sort", "slices.SortFunc", "math/big.NewInt"} {
			if covers(name, use) {
				covered = append(covered, use)
			}
		}
		assert.Equal(t, want, covered, name)
	}
}
