package profile

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/show/target"
)

func prepared(t *testing.T, code, call string) (*build.Toolchain, *target.Program) {
	t.Helper()
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	program, err := target.Prepare(t.Context(), toolchain, target.OfFile("a.go", []byte(code)), target.Call{Text: call})
	require.NoError(t, err)
	return toolchain, program
}

func measured(t *testing.T, code, call string) *Profile {
	t.Helper()
	toolchain, program := prepared(t, code, call)
	p, err := Measure(t.Context(), toolchain, program, Options{Steps: 2_000_000, Repeats: true})
	require.NoError(t, err)
	return p
}

func TestCountsAgreeWithCountersWrittenByHand(t *testing.T) {
	t.Parallel()
	code, err := os.ReadFile("testdata/searches.go")
	require.NoError(t, err)
	for _, call := range []string{"Closure(7)", "Method(10)", "Mutual(15)", "Iterator(12)", "Callback()"} {
		p := measured(t, string(code), call)
		require.True(t, p.Finished, call)
		var got string
		for _, c := range p.Cuts {
			if strings.Contains(c.Code, "cut(") {
				got = fmt.Sprintf(`"%v %d %d"`, p.Levels, c.Tested, c.Cut)
			}
		}
		assert.Equal(t, p.outcome.brief(), got, call)
	}
	together := measured(t, string(code), "Together(3)")
	assert.Equal(t, 3*1023, together.Calls)
	assert.Equal(t, []string{"repeats", "levels"}, together.Inexact)
}

const fib = `type state struct{ calls int; memo map[int]int }
func (s *state) fib(n int) int {
	s.calls++
	if n < 2 { return n }
	MEMO
	s.memo[n] = s.fib(n-1) + s.fib(n-2)
	return s.memo[n]
}
func f(n int) int { return (&state{memo: map[int]int{}}).fib(n) }`

func TestCountersAndMemosAreNoPartOfTheState(t *testing.T) {
	t.Parallel()
	plain := measured(t, strings.Replace(fib, "MEMO", "", 1), "f(10)")
	assert.Equal(t, []int{177, 166, 177}, []int{plain.Calls, plain.Repeats, plain.Compared})
	assert.Equal(t, 1+177+89, plain.Steps, "the calls, and the branches taken")
	assert.Empty(t, plain.Inexact)

	memo := measured(t, strings.Replace(fib, "MEMO", "if v, ok := s.memo[n]; ok { return v }", 1), "f(10)")
	memo.Target = "new"
	plain.Target = "old"
	memo.Compare(plain)
	assert.Equal(t, "Beside old, new takes 11% of the steps, and makes 11% of the calls. The two answers are the same.", memo.Verdict())
}

func TestARunThatIsStoppedSaysHowFarItGot(t *testing.T) {
	t.Parallel()
	p := measured(t, `func f(left int) {
	for i := 1; i <= 10; i++ {
		if left > 0 { f(left - 1) }
	}
}`, "f(6)")
	assert.False(t, p.Finished)
	assert.Contains(t, p.Inexact, "calls")
	assert.InDelta(t, 2_000_000, p.Steps, 20_000)
	assert.Equal(t, []string{"level 0 was on choice 2 of 10, at a.go:2", "level 1 was on choice 5 of 10, at a.go:2"}, p.FirstLevels()[:2])
	assert.Contains(t, p.Text(), "it had done 15% of its search")
}

func TestHowAnswersCompare(t *testing.T) {
	t.Parallel()
	const code = "func f(a []int, visit func(int)) { for _, x := range a { visit(x) } }; func g(a []int, x int) bool { a[0] = x; return true }"
	first := measured(t, code, "f([]int{1, 2}, visit)")
	first.Compare(measured(t, code, "f([]int{2, 1}, visit)"))
	assert.Equal(t, Reordered, first.Answers)

	inPlace := measured(t, code, "g([]int{0}, 1)")
	inPlace.Compare(measured(t, code, "g([]int{0}, 2)"))
	assert.Equal(t, Different, inPlace.Answers)
}

func TestARunShowsWhatItChangedInPlace(t *testing.T) {
	t.Parallel()
	const call = `fill([][]byte{[]byte(strings.Repeat(".", 30)), []byte(strings.Repeat(".", 30))}, []int{1})`
	toolchain, program := prepared(t, "func fill(board [][]byte, same []int) { board[1][0] = '#'; print(same[0]) }", call)
	var prints strings.Builder
	outcome, err := Run(t.Context(), toolchain, program, &prints)
	require.NoError(t, err)
	assert.Equal(t, "1\n", prints.String())
	want := "fill returned.\n\nIt changed board\n  from\n    \".R\"\n    \".R\"\n  to\n    \".R\"\n    \"#R\"\n"
	assert.Equal(t, strings.ReplaceAll(want, "R", strings.Repeat(".", 29)), outcome.Text("fill"))
}
