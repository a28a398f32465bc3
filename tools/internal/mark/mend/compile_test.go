package mend

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/judge"
)

// Each line stands in a function that has these names.
const before, after = `package maze

func Paths(grid []string) int {
	n, s, xs, seen := 0, "ab", []int{1}, map[rune]bool{}
	_, _, _, _ = n, s, xs, seen
	`, `
	return n
}
`

// refused searches code that does not compile, because of one line.
func refused(t *testing.T, line string) Result {
	t.Helper()
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	e := course.BuiltIn().Get("maze")
	req := Request{Toolchain: toolchain, Exercise: e, Checks: []judge.Verdict{{Status: judge.Fail, Mistake: "compile"}}}
	req.Files = e.Files([]byte(before + line + after))
	r, err := Find(t.Context(), req)
	require.NoError(t, err)
	return r
}

func TestAHabitOfAnotherLanguageIsExplained(t *testing.T) {
	for _, c := range []struct{ line, inGo, why string }{
		{"while n < 3 { n++ }", "for n < 3 {", "no while"},
		{"for x in xs { n += x }", "for _, x := range xs {", ":= range"},
		{"for (int i = 0; i < 3; i++) { n++ }", "for i := 0; i < 3; i++ {", "no brackets"},
		{"for (int i = 0; i < 3; ++i) { n++ }", "for i := 0; i < 3; i++ {", "no brackets"},
		{"do {\n\t\tn = n + 1\n\t} while (n < 3)", "if !(n < 3) {", "no do-while"},
		{"if seen[1] == 0 { n++ }", "if !seen[1] {", "not a number"},
		{"ys := [0] * n\n\tn = ys[0]", "ys := make([]int, n)", "made with make"},
		{"n = abs(n - 1)", "max(n-1, -(n - 1))", "no abs"},
		{"n = xs[-1]", "xs[len(xs)-1]", "negative"},
		{"xs = xs[:-1]", "xs[:len(xs)-1]", "negative"},
		{"append(xs, 1)", "xs = append(xs, 1)", "have to keep"},
		{"xs.pop()", "xs = xs[:len(xs)-1]", "one shorter"},
		{"seen[s[0]] = true", "seen[rune(s[0])]", "is a byte"},
		{`if s[0] == "a" { n++ }`, "s[0] == 'a'", "single quotes"},
		{"s[0] = 'x'", `s = s[:0] + "x" + s[0+1:]`, "cannot be changed"},
		{"int[] ys = new int[n]\n\tn = ys[0]", "ys := make([]int, n)", "made with make"},
		{"const ys = []int{1}; n = ys[0]", "var ys = []int{1}", "has to be a variable"},
		{"xs = [...xs]", "xs = slices.Clone(xs)", "makes a copy"},
		{"n = ~n", "n = ^n", "flips the bits"},
		{"if n { n++ }", "if n != 0 {", "has to be a bool"},
		{"if !xs { n++ }", "if len(xs) == 0 {", "has to be a bool"},
		{"if 0 <= n < 3 { n++ }", "0 <= n && n < 3", "chained"},
		{"f := func() int { if n > 0 { return 1 } }; f()", "return 0", "end in a return"},
		{"f := func() { f() }; f()", "var f func()", "cannot call itself"},
		{"n\u00a0=\u00a0n + 1", "n = n + 1", "no-break"},
	} {
		t.Run(c.line, func(t *testing.T) {
			t.Parallel()
			r := refused(t, c.line)
			require.NotNil(t, r.Partial)
			assert.Equal(t, 6, r.Partial.Line)
			assert.Equal(t, Compiles, r.Partial.Effect)
			assert.Contains(t, string(r.Partial.Files[0].Data), c.inGo)
			assert.Contains(t, r.Partial.Note, c.why)
		})
	}
}

func TestAnEditThatOnlyHidesAnErrorIsNotOffered(t *testing.T) {
	for _, line := range []string{"print n", "n = n ** 3", "f := (a) => a + 1", `s = f"{n}"`} {
		r := refused(t, line)
		assert.Nil(t, r.Partial, line)
	}
}

func TestAHabitInAStringOrACommentIsNone(t *testing.T) {
	assert.Contains(t, Habit("n = n ** 3"), "powers")
	assert.Empty(t, Habit(`n = f("n ** 3") // row => column`))
}

func TestCommentsDoNotCountTowardTheSize(t *testing.T) {
	size := func(src string) int { return codeSize([]source.File{{Data: []byte(src)}}) }
	assert.Equal(t, size("package p\nvar x = 1\n"), size("// "+strings.Repeat("long ", maxSource)+"\npackage p\n\n\nvar   x = 1\n"))
}

func TestALimitIsTold(t *testing.T) {
	req := Request{Checks: []judge.Verdict{{Status: judge.Fail}}}
	req.Files = []source.File{{Data: []byte("package p; var x = []int{" + strings.Repeat("1, ", maxSource) + "}")}}
	r, err := Find(t.Context(), req)
	require.NoError(t, err)
	assert.Contains(t, r.Limit, "up to 12 KiB")
}

func TestOddities(t *testing.T) {
	s := search{Request: Request{Exercise: course.BuiltIn().Get("maze")}}
	for line, odd := range map[string]bool{
		"n = 0 + len(s)": true, "n = n / n": true, "n = n": true, "if len(s)/2 == 0 { n++ }": true, "if true { n++ }": true,
		"n = n - 1 + 1": true, "for i := 0; i < n+1; i++ { n = i }": true,
		"n = n + 1": false, "n *= n": false, "if n%2 == 0 { n++ }": false, "for i := 0; i < len(xs); i++ { n = i }": false,
	} {
		d := newDraft([]source.File{{Name: "a.go", Data: []byte(before + line + after)}})
		assert.Equal(t, odd, s.editor(d).oddities() > 0, line)
	}
}
