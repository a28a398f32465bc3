package trace

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/show/target"
	"eightqueens/tools/internal/show/view"
)

func traced(t *testing.T, code, call string) *Trace {
	t.Helper()
	return recorded(t, For(target.OfFile("a.go", []byte(code)), call))
}

// failing traces code that is known to fail a check.
func failing(t *testing.T, code, call string) *Trace {
	t.Helper()
	req := For(target.OfFile("a.go", []byte(code)), call)
	req.Fails = true
	return recorded(t, req)
}

func recorded(t *testing.T, req Request) *Trace {
	t.Helper()
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	tr, err := Record(t.Context(), toolchain, req)
	require.NoError(t, err)
	return tr
}

func captions(tr *Trace) (all []string) {
	for i := range tr.Steps {
		all = append(all, tr.Caption(i))
	}
	return all
}

func TestEachStepSaysWhatChanged(t *testing.T) {
	t.Parallel()
	tr := traced(t, `var seen = map[string]int{}
type walker struct{ cells []int; at int }
func (w *walker) move() { w.cells[w.at] = 7 }
func f(n int) (sum int) {
	w := &walker{cells: make([]int, 2)}
	add := func() { sum += n }
	for i := 0; i < 1; i++ {
		add()
		w.move()
	}
	seen["x"]++
	return sum
}`, "f(3)")
	assert.Equal(t, []string{
		"Call f(n=3).", "sum = 0, w.cells = [0 0], w.at = 0.", "i = 0; i < 1 is true.",
		"Call add().", "sum = 3.", "add() returns.", "sum = 3.",
		"Call move().", "w.cells[0] = 7 (was 0).", "move() returns.", "w.cells[0] = 7 (was 0).",
		"i = 1; i < 1 is false.", `seen["x"] = 1.`, "f(n=3) returns 3.", "f(3) returned 3.",
	}, captions(tr))
	assert.Equal(t, 7, tr.Steps[2].Line)
	assert.Equal(t, []int{0}, tr.Steps[8].Touched[0].Path)
	assert.Len(t, tr.Tree, 1, "the helpers fold away")
}

func TestTracedCodeDoesWhatItDidBefore(t *testing.T) {
	t.Parallel()
	tr := traced(t, `package odd
import ("errors"; "iter"; "sync")
const size = len([2][3]int{}[1])
var table = build()
func build() (t [size]int) { for i := range t { t[i] = i }; return }
func sum[T ~int](xs ...T) (total T) { for _, x := range xs { total += x }; return }
func count(n int) iter.Seq[int] { return func(yield func(int) bool) { for i := range n { if !yield(i) { return } } } }
func risky() (_ int, err error) {
	defer func() { if recover() != nil { err = errors.New("caught") } }()
	panic("no")
}
func f() (int, error) {
	total := sum(table[:]...)
outer:
	for i := range count(9) {
		switch v := any(i).(type) {
		case int:
			if v == 2 { break outer } else if total := v; total == 1 { continue outer }
		}
		switch {
		case i == 0: total += 10; fallthrough
		default: total += 100
		}
	}
	var wg sync.WaitGroup
	results := make(chan int, 2)
	wg.Go(func() { results <- 1000 })
	go func(n int) { results <- n }(2000)
	wg.Wait()
again:
	select { case n := <-results: total += n }
	if total < 3000 { goto again }
	_, err := risky()
	return total, err
}`, "odd.f()")
	assert.Equal(t, `odd.f() returned 3113, "caught".`, tr.Caption(len(tr.Steps)-1))
}

func TestWhatIsNotPutBack(t *testing.T) {
	t.Parallel()
	const search = `type state struct{ used [3]bool; path, cell []int; all [][]int; nodes, best int }
var memo = map[int]int{}
func (s *state) walk(depth int) int {
	s.nodes++
	s.best = max(s.best, depth)
	s.all = append(s.all, append([]int{}, s.path...))
	if v, ok := memo[-depth]; ok && v < 0 || s.nodes > 99 || s.best > 9 { return v }
	for i := range s.used {
		if !s.used[i] {
			s.used[i], s.cell[depth] = true, i+1
			s.path = append(s.path, s.cell[depth])
			memo[-depth] += s.walk(depth + 1)
			s.path = s.path[:len(s.path)-1]
			s.used[i] = false
		}
	}
	return 1
}
func f() [][]int { s := &state{cell: make([]int, 3)}; s.walk(0); return s.all }`
	for dropped, want := range map[string]string{
		"nothing":                         "",
		"s.used[i] = false":               "s.used[2] was false on entry and is true on return",
		"s.path = s.path[:len(s.path)-1]": "s.path was [1 2] on entry and is [1 2 3] on return",
	} {
		tr := failing(t, strings.Replace(search, dropped, "", 1), "f()")
		if want == "" {
			assert.NotContains(t, view.Text(tr), "put back", "results, counters, memos and overwritten cells are no faults")
			continue
		}
		require.NotNil(t, tr.Focus, dropped)
		assert.Equal(t, []string{want}, tr.Steps[tr.Focus.Step].Call.Left)
	}
}

func TestASearchThatSucceedsKeepsItsChoices(t *testing.T) {
	t.Parallel()
	tr := failing(t, `func fill(a []int, i int) bool {
	if i == len(a) { return true }
	a[i] = i + 1
	return fill(a, i+1)
}`, "fill(make([]int, 3), 0)")
	assert.Len(t, tr.Tree, 4)
	assert.NotContains(t, view.Text(tr), "put back")
}

func TestPicturesFollowFromTypes(t *testing.T) {
	t.Parallel()
	tr := traced(t, `func f(list []bool, grid []string, edges [][2]int, mask int, word string, m map[rune]int) int {
	return mask & len(word[:word[0]%1])
}`, `f([]bool{true, false}, []string{"ab", "cd"}, [][2]int{{0, 1}, {1, 2}}, 5, "hi", map[rune]int{'b': 2, 'a': 1})`)
	var got []Picture
	for _, v := range tr.Steps[0].Variables {
		got = append(got, tr.Picture(v))
	}
	assert.Equal(t, []Picture{
		{Cells, "length 2", [][]string{{"T", "F"}}},
		{Grid, "2 × 2", [][]string{{"a", "b"}, {"c", "d"}}},
		{Cells, "length 2", [][]string{{"[0 1]", "[1 2]"}}},
		{Bits, "5", [][]string{{"0", "1", "0", "1"}}},
		{Cells, "a string", [][]string{{"h", "i"}}},
		{Pairs, "length 2", [][]string{{"'a':1", "'b':2"}}},
	}, got)
}

func TestALongRunKeepsItsStartAndItsEnd(t *testing.T) {
	t.Parallel()
	tr := traced(t, "func fib(n int) int { if n < 2 { return n }; return fib(n-1) + fib(n-2) }", "fib(23)")
	assert.InDelta(t, MaxSteps, len(tr.Steps), 5)
	assert.InDelta(t, 3*92_735, len(tr.Steps)+tr.Cut, 5, "three steps for each call")
	assert.Contains(t, tr.Totals(), "92,735 calls", "the totals are of the whole run")
	assert.Equal(t, "fib(n=23) returns 28657.", tr.Caption(len(tr.Steps)-2))
	assert.True(t, slices.ContainsFunc(tr.Tree, func(c *Call) bool { return strings.Contains(c.Label, "steps are left out") }))
}

func TestARunThatDoesNotReturnKeepsItsSteps(t *testing.T) {
	t.Parallel()
	const code = `func boom(a []int, i int) int {
	i++
	return a[i]
}
func stuck(c chan int) {
	n := 1
	c <- n
}
func deep(n int) { deep(n + 1) }`
	for call, want := range map[string][2]string{
		"boom(nil, 0)":          {"i = 1.", "panicked at a.go:3: index out of range"},
		"stuck(make(chan int))": {"n = 1.", "waits for ever at a.go:7"},
		"deep(0)":               {"Call deep(n=1).", "keeps calling itself"},
	} {
		tr := traced(t, code, call)
		assert.Equal(t, want[0], tr.Caption(1))
		assert.Contains(t, tr.Crash, want[1])
		assert.Less(t, strings.Count(view.Text(tr), "\n"), 150)
	}
}

func TestAQueensBoardIsFoundInAnyShape(t *testing.T) {
	t.Parallel()
	tr := traced(t, `// queens
func solve(n int) bool { b := make([][]bool, n); for i := range b { b[i] = make([]bool, n) }; return place(b, 0) }
func place(b [][]bool, row int) bool {
	if row == len(b) { return true }
	b[row][[]int{1, 3, 0, 2}[row]] = true
	return place(b, row+1)
}`, "solve(4)")
	assert.Equal(t, "b", tr.Board)
	assert.Equal(t, []int{1, 3, 0, 2}, tr.Last().Queens)
}

func TestOnlyTheSameArgumentsAreARepeat(t *testing.T) {
	t.Parallel()
	const code = `type tree struct{ left, right *tree }
func grow(height int) (t *tree) { for range height { t = &tree{t, &tree{}} }; return t }
func size(t *tree) int { if t == nil { return 0 }; n := 1; for _, c := range []*tree{t.left, t.right} { if c != nil { n += size(c) } }; return n }
func sweep(cells []int, left int) { if left > 0 { next := append([]int{}, cells...); next[150+left]++; sweep(next, 0); next[150]++; sweep(next, 0) } }
func halve(x float64) int { if x > 1.00000001 { return halve(1+(x-1)/2) + 1 }; return 0 }
func then(n int, k func() int) int { if n == 0 { return k() }; return then(0, func() int { return 1 }) + then(0, func() int { return 2 }) }
var at int
func parse(text string) int { if at++; text[at-1] == 'x' { return 1 }; return parse(text) + parse(text) }
func all() { size(grow(9)); sweep(make([]int, 300), 1); halve(1.000001); then(1, nil); parse("++xx+xx") }
func long(cells []int, n int) { if n > 0 { long(cells, 0); long(cells, 0) } }`
	assert.NotContains(t, view.Text(traced(t, code, "all()")), "(again)")
	assert.Contains(t, view.Text(traced(t, code, "long(make([]int, 300), 1)")), "(again)", "a value that is cut short can still repeat")
}

func TestOnlyAPureFunctionIsToldToMemoise(t *testing.T) {
	t.Parallel()
	const code = `var known, calls = map[int]int{}, 0
func ways(n int, note func()) int {
	if n < 2 { return 1 }
	BODY
	return ways(n-1, note) + ways(n-2, note)
}
func f() int { notes := 0; return ways(6, func() { notes++ }) }`
	for body, advised := range map[string]bool{
		"":           true,
		"calls++":    false,
		"println(n)": false,
		"note()":     false,
		"if known[n] == 0 { known[n] = ways(n-1, note) + ways(n-2, note) }; return known[n]": false,
	} {
		text := view.Text(traced(t, strings.Replace(code, "BODY", body, 1), "f()"))
		assert.Contains(t, text, "(again)", body)
		assert.Equal(t, advised, strings.Contains(text, "memoising"), body)
	}
}

func TestOnlyRunesAndBytesAreLetters(t *testing.T) {
	t.Parallel()
	tr := traced(t, `type tile struct{ face rune; worth uint8 }
func f(n int32, r rune, small []uint8, text []byte, m map[rune]int32, p *tile, tiles []tile) (int32, byte) { return n, text[0] }`,
		`f(65, 65, []uint8{66}, []byte{66}, map[rune]int32{67: 67}, &tile{68, 68}, []tile{{69, 69}})`)
	assert.Equal(t, "f(n=65, r='A', small=[66], text=['B'], m=map['C':67], p, tiles=[{face:'E' worth:69}]) returns 65, 'B'.", tr.Caption(1))
	assert.Equal(t, "'D'", find(tr.Steps[0].Variables, "p.face").String())
	assert.Equal(t, "68", find(tr.Steps[0].Variables, "p.worth").String())
}

func TestAMarkThatStaysIsAFaultOnlyInCodeThatFails(t *testing.T) {
	t.Parallel()
	const code = `func reach(next [][]int, seen []bool, at int) (n int) {
	if seen[at] { return 0 }
	seen[at] = true
	for _, to := range next[at] { n += reach(next, seen, to) }
	return n + 1
}`
	const call = "reach([][]int{{1, 2}, {2}, {0}}, make([]bool, 3), 0)"
	tr := traced(t, code, call)
	assert.Nil(t, tr.Focus)
	assert.Contains(t, view.Text(tr), "~ left changed: seen[2] was false on entry and is true on return")
	assert.NotRegexp(t, "undo|put back", view.Text(tr))
	assert.Contains(t, view.Text(failing(t, code, call)), "! not put back: seen[2]")
}

func TestALongRunIsNotCalledEndless(t *testing.T) {
	t.Parallel()
	const code = `import "strings"; func sum(n int) (total int) {
	for i := range n { total += i }
	return total
}
func deep(n int) int { if n == 0 { return sum(3_000_000) }; return deep(n - 1) }
func chatter(n int) { line := strings.Repeat("x", 1<<20); for range n { println(line) } }`
	for call, want := range map[string]string{
		"sum(200_000_000)": "stopped in the loop at a.go:2. Either it has no end, or the call is too large",
		"deep(500)":        "deep(500) returned 4499998500000.",
		"chatter(300)":     "more output than a replay has room for",
	} {
		tr := traced(t, code, call)
		assert.Nil(t, tr.Focus, call)
		assert.Contains(t, strings.Join(strings.Fields(view.Summary(tr)), " "), want)
	}
}

func TestARowSaysWhatWasChosenOrRefused(t *testing.T) {
	t.Parallel()
	tr := traced(t, `func f(items []int) (all [][]int) {
	used, path, calls := make([]bool, len(items)), []int{}, 0
	var dfs func()
	dfs = func() {
		calls++
		if len(path) == len(items) { all = append(all, slices.Clone(path)); return }
		for i, item := range items {
			if used[i] { continue }
			used[i], path = true, append(path, item)
			dfs()
			used[i], path = false, path[:len(path)-1]
		}
	}
	dfs()
	return all
}`, "f([]int{7, 8})")
	assert.Equal(t, `f(items=[7 8]) = [[7 8] [8 7]]
└─ dfs()
   ├─ dfs(used[0]=true, path=[7])
   │  ├─ ✗ i=0 item=7  refused by line 8: used[i] is true
   │  └─ dfs(used[1]=true, path=[7 8])  ends at line 6
   └─ dfs(used[1]=true, path=[8])
      ├─ dfs(used[0]=true, path=[8 7])  ends at line 6
      └─ ✗ i=1 item=8  refused by line 8: used[i] is true

`, tr.TreeText())
	assert.Equal(t, []int{1, 2, 2}, tr.Levels)
	tr.Withhold()
	assert.NotContains(t, tr.TreeText(), "line")
}

func TestAMissingSwapBackOpensAtItsVariable(t *testing.T) {
	t.Parallel()
	const code = `func f(a []int, k int) {
	for i := k; i < len(a); i++ {
		a[k], a[i] = a[i], a[k]
		f(a, k+1)
		UNDO
	}
}`
	req := For(target.OfFile("a.go", []byte(strings.Replace(code, "UNDO", "", 1))), "f([]int{1, 2, 3}, 0)")
	req.Mended = For(target.OfFile("a.go", []byte(strings.Replace(code, "UNDO", "a[k], a[i] = a[i], a[k]", 1))), "").Files
	req.Line = 4
	tr := recorded(t, req)
	assert.Equal(t, "After this line, a stays [1 3 2].", tr.Caption(tr.Focus.Step))
	assert.Equal(t, 4, tr.Steps[tr.Focus.Step].Line)
}
