package hunt

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/own"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

const (
	reference = `package steps

const stride = 2

// Walk returns how far n strides go.
func Walk(n int) (far int) {
	for range n {
		far += stride
	}
	return far
}
`
	planted = `-- long-stride --
Any walk.
@@
-const stride = 2
+const stride = 3
-- short-of-five --
A longer walk.
@@
-	for range n {
+	for range min(n, 4) {
-- crashes-at-seven --
A week.
@@
+	_ = 1 / (n - 7)
 	return far
-- spins-at-nine --
Nine.
@@
+	for n == 9 {
+	}
 	return far
`
)

// problem returns a request for a loaded problem with the given solution and bugs.
func problem(t *testing.T, solution, bugs string) (own.Request, []Bug) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "steps")
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{"steps.go": {Data: []byte(solution)}, course.BugsFile: {Data: []byte(bugs)}}))
	tc, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	catalogue, err := course.BuiltIn().Load(dir)
	require.NoError(t, err)
	e := catalogue.Get("steps")
	all, err := Planted(e)
	require.NoError(t, err)
	return own.Request{Toolchain: tc, Exercise: e}, all
}

func testFile(code string) []byte { return []byte("package steps\nimport \"testing\"\n" + code) }

func TestRun(t *testing.T) {
	const table = "package steps\n\nvar far = table()\n\nfunc table() []int {\n\treturn []int{0, 2}\n}\n\nfunc Walk(n int) int { return far[n] }\n"
	const fromMap = "package steps\n\nfunc Walk(n int) int {\n\tall := map[int]bool{}\n\tfor i := range n {\n\t\tall[i] = true\n\t}\n\tfor i := range all {\n\t\treturn i\n\t}\n\treturn 0\n}\n"
	for _, c := range []struct{ name, solution, bugs, test, caught string }{
		{"every kind of bug", reference, planted,
			"func TestAll(t *testing.T) { for n := range 10 { if Walk(n) != 2*n { t.Fail() } } }",
			"long-stride short-of-five crashes-at-seven spins-at-nine"},
		{"an answer in a variable of the tests", reference, planted,
			"var five = Walk(5)\nfunc TestFive(t *testing.T) { if five != 10 { t.Fail() } }",
			"long-stride short-of-five"},
		{"a bug at the package's start", table, "-- table --\nOne.\n@@\n-\treturn []int{0, 2}\n+\treturn []int{0, 3}\n",
			"func TestOne(t *testing.T) { if Walk(1) != 2 { t.Fail() } }",
			"table"},
		{"calls and no assertion", reference, planted,
			"func TestAll(t *testing.T) { for n := range 10 { t.Log(Walk(n)) } }",
			""},
		{"the order of the solution's map", fromMap, "-- fewer --\nMany.\n@@\n-\tfor i := range n {\n+\tfor i := range min(n, 50) {\n",
			"func TestFirst(t *testing.T) { if Walk(40) != 0 { t.Fail() } }",
			""},
		{"a long test", reference, planted,
			"func TestLong(t *testing.T) { for range 6_000_000 {}; if false { t.Fail() } }",
			""},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			req, bugs := problem(t, c.solution, c.bugs)
			req.Tests.Files = []source.File{{Name: "mine_test.go", Data: testFile(c.test)}}
			r, err := Run(t.Context(), req, bugs)
			require.NoError(t, err)
			require.True(t, r.Sound, "%+v", r)
			var caught []string
			for _, b := range r.Bugs {
				if b.Caught {
					caught = append(caught, b.ID)
				}
			}
			assert.Equal(t, c.caught, strings.Join(caught, " "))
		})
	}
}

func TestOnlyBugsThatTheShippedTestMissesEarnMarks(t *testing.T) {
	t.Parallel()
	req, bugs := problem(t, reference, planted)
	req.Exercise = req.Exercise.WithTests(testFile("func TestOne(t *testing.T) { if Walk(1) != 2 { t.Fail() } }"))
	bugs, err := TryShipped(t.Context(), req.Toolchain, req.Exercise, bugs)
	require.NoError(t, err)
	req.Tests.Files = []source.File{{Name: "mine_test.go", Data: testFile("func TestFive(t *testing.T) { if Walk(5) != 10 { t.Fail() } }")}}
	r, err := Run(t.Context(), req, bugs)
	require.NoError(t, err)
	caught, all := r.Marked()
	assert.Equal(t, []int{2, 1, 3}, []int{r.Caught, caught, all})
	assert.Equal(t, []int{2, 3}, r.Escaped())
}

func TestCombine(t *testing.T) {
	adding := func(code string) Bug {
		return Bug{Source: []byte(strings.Replace(reference, "return far", "return -far", 1) + code)}
	}
	for name, c := range map[string]struct {
		bugs     []Bug
		combined []bool
	}{
		"a body":             {[]Bug{adding("")}, []bool{true}},
		"one variable twice": {[]Bug{adding("var total int"), adding("var total int")}, []bool{true, true}},
		"one name twice":     {[]Bug{adding("var total int"), adding("var total []int")}, []bool{true, false}},
		"code at the start":  {[]Bug{adding("func init() {}"), adding("var total = Walk(1)")}, []bool{false, false}},
		"a built-in name":    {[]Bug{adding("func min(a, b int) int { return a }")}, []bool{false}},
		"a signature":        {[]Bug{{Source: []byte(strings.Replace(reference, "(n int)", "(n uint)", 1))}}, []bool{false}},
	} {
		_, combined, err := combine([]byte(reference), c.bugs)
		require.NoError(t, err)
		assert.Equal(t, c.combined, combined, name)
	}
}

func TestBugsAsPeopleSaveThem(t *testing.T) {
	_, want := problem(t, reference, planted)
	for name, text := range map[string]string{
		"trailing spaces":    strings.ReplaceAll(planted, "\n", " \t\n"),
		"no-break spaces":    strings.NewReplacer("-- ", "--\u00a0", "\n", "\u00a0\n").Replace(planted),
		"CRLF and a BOM":     "\ufeff" + strings.ReplaceAll(planted, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(planted, "\n", "\r"),
		"tight ids":          strings.NewReplacer("-- ", "--", " --", "--").Replace(planted),
		"blank lines":        "A comment.\n" + strings.ReplaceAll(planted, "\n-- ", "\n\n \n-- "),
		"a diff's headings":  strings.ReplaceAll(planted, "@@", "@@ -3,1 +3,1 @@ func Walk"),
		"no last line break": strings.TrimSpace(planted),
	} {
		_, got := problem(t, reference, text)
		assert.Equal(t, want, got, name)
	}
}

func TestFaultsInBugs(t *testing.T) {
	for text, want := range map[string]string{
		"— long —\nAny.\n@@\n-a\n+b\n": "a bug has no id",
		"Any.\n@@\n-a\n+b\n" + planted: "a bug has no id",
		"-- idle --\nAny.\n":           "the bug idle changes nothing",
		"-- lost --\nAny.\n@@\n-a\n":   "the bug lost does not fit",
		planted + planted:              "two bugs have the id long-stride",
	} {
		_, err := parse(reference, text)
		assert.ErrorContains(t, err, want)
	}
}
