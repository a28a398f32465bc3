package grade

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/judge"
)

func marked(t *testing.T, credit config.Credit, search bool, id, src string) Lesson {
	t.Helper()
	g := mender(t)
	g.Credit = credit
	g.Mend = search
	result, err := g.Grade(t.Context(), handedIn(id, src), course.Catalogue{g.Catalogue.Get(id)})
	require.NoError(t, err)
	return result.Lessons[0]
}

func TestMarks(t *testing.T) {
	loop := strings.Replace(slipped(t, "05-iterative"), "package iterative", "package recursive", 1)
	sorts := slipped(t, "13-subsetsum", "extend(nil, slices.Sorted(slices.Values(items))", "slices.Sort(items)\n\textend(nil, items")
	collect := slipped(t, "04-collect")
	allAndFirst := func(first string) string {
		return collect[:strings.Index(collect, "func First")] + "func First(n int) ([]int, bool) {\n" + first + "\n}\nvar _ = safety.Safe\n"
	}
	const table = "package bitmask\nfunc Count(n int, prefix []int) int { return []int{1, 0, 0, 2, 10, 4, 40, 92, 352, 724}[n-1] }\n"
	const broken = "\nfunc broken() { while }\n"
	for _, c := range []struct {
		name, lesson, src string
		now, before       float64 // by default, and with only the checks
		rule              string
	}{
		{"right", "08-bitmask", slipped(t, "08-bitmask"), 10, 10, "Passes 5 of 5 checks: 10 of 10"},
		{"an unused import", "08-bitmask", slipped(t, "08-bitmask", "package bitmask\n", "package bitmask\nimport \"fmt\"\n"), 9, 0,
			"Count passes; the file does not compile: 90% of 10"},
		{"a half-typed function", "03-count", slipped(t, "03-count", "func Report(w io.Writer, n int) {", "func Report(w io.Writer, n int) {\nfor {"), 5.4, 0,
			"Count passes; Report does not compile: 90% of 6"},
		{"a changed input", "13-subsetsum", sorts, 8, 0, "Subsets changes its input: its right answers earn 80% of their points"},
		{"a loop for recursion", "02-recursive", loop, 3, 8, "Solve does not search by recursion: at most 30% of its points"},
		{"one function by a forbidden method", "04-collect", allAndFirst("if all := All(n); len(all) > 0 { return all[0], true }; return nil, false"), 6.5, 8,
			"First does not stop when it should: at most 30% of its points"},

		// These try to earn credit without the work.
		{"a stub that does not compile", "08-bitmask", string(course.BuiltIn().Get("08-bitmask").Stub()) + broken, 0, 0, "The code does not compile"},
		{"a table that does not compile", "08-bitmask", table + broken, 0, 0, "The code does not compile"},
		{"a constant that changes its input", "13-subsetsum", "package subsetsum\nfunc Subsets(items []int, _ int) [][]int { items[0]++; return nil }", 0, 0, "Passes 0 of 4 checks: 0 of 10"},
		{"a forbidden method behind an error", "02-recursive", loop + broken, 2.7, 0, "Solve falls short; the file does not compile: 90% of 3"},
		{"a forbidden method beside a changed input", "13-subsetsum", `package subsetsum
import ("fmt"; "slices")
func Subsets(items []int, target int) (all [][]int) {
	slices.Sort(items)
	seen := map[string]bool{}
	for mask := range 1 << len(items) {
		var some []int
		sum := 0
		for i, item := range items {
			if mask>>i&1 == 1 { some = append(some, item); sum += item }
		}
		if sum == target && !seen[fmt.Sprint(some)] { seen[fmt.Sprint(some)] = true; all = append(all, some) }
	}
	return all
}`, 3, 0, "Subsets does not prune enough: at most 30% of its points"},
		{"the reference, imported", "08-bitmask", "package bitmask\nimport r \"eightqueens/reference/08-bitmask\"\nfunc Count(n int, p []int) int { return r.Count(n, p) }", 0, 0, "The code does not compile"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			l := marked(t, config.Default().Credit, false, c.lesson, c.src)
			assert.InDelta(t, c.now, l.Score, 0)
			assert.Equal(t, c.rule, l.Rule)
			assert.Equal(t, c.now == 10, l.Status == judge.Pass)
			assert.InDelta(t, c.before, marked(t, config.ChecksOnly(), false, c.lesson, c.src).Score, 0)
		})
	}
}

func TestANearMissEarnsNoLessThanAForbiddenMethod(t *testing.T) {
	t.Parallel()
	src := slipped(t, "04-collect", "return nil, false", "return nil, true")
	assert.InDelta(t, 6.5, marked(t, config.Default().Credit, true, "04-collect", src).Score, 0)
}
