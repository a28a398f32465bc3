// Package hidden holds the hidden tests of the search with bit masks.
package hidden

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/stretchr/testify/require"

	"eightqueens/reference/08-bitmask"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

const widest = 27

var whole = search.Solver(func(t *judge.T, n int) search.Answer {
	return search.Answer{Count: judge.Bind(t, bitmask.Count)(n, nil)}
})

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "no prefix", Points: 3, Test: noPrefix, Rules: wholeRules},
	{Name: "prefixes", Points: 3, Needs: []string{"no prefix"}, Test: prefixes, Rules: prefixRules},
	{Name: "prunes", Points: 1, Needs: []string{"no prefix"}, Test: prunes, Rules: []judge.Rule{search.NoPruning}},
	{Name: "searches one branch", Points: 1, Needs: []string{"prefixes", "prunes"}, Test: oneBranch},
	{Name: "large boards", Points: 2, Needs: []string{"searches one branch"}, Test: largeBoards, Rules: []judge.Rule{tooNarrow}},
}

func requireRight(t *judge.T, n int, prefix []int) {
	counts := search.Narrowing{
		N: n, How: "With the prefix %s",
		Count: func(prefix []int) int { return judge.Bind(t, bitmask.Count)(n, prefix) },
		Want:  func(prefix []int) int { return bitmask.Count(n, prefix) },
	}
	got, want := counts.Count(prefix), counts.Want(prefix)
	if got == want {
		return
	}
	evidence := ""
	if search.Clash(prefix) == "" {
		evidence = counts.Below(t, prefix, got)
	}
	search.Miscount(t, got, want, cmp.Or(evidence, branch(n, prefix)))
}

// branch shows a prefix, and the solutions that begin with it.
func branch(n int, prefix []int) string {
	clash := search.Clash(prefix)
	text := "The queens of the prefix clash: " + clash + "."
	if clash == "" {
		var solutions [][]int
		search.Walk(n, prefix, func(queens []int) {
			if len(queens) == n {
				solutions = append(solutions, queens)
			}
		})
		text = search.Existing(solutions)
	}
	if n > 12 || prefix == nil { // too large to draw, or nothing to draw
		return text
	}
	return fmt.Sprintf("%v\n\n%s", search.Picture(n, prefix, ""), text)
}

func noPrefix(t *judge.T) {
	search.Sizes(t, 1, 7, func(n int) { requireRight(t, n, nil) })
	whole.SearchesItself(t)
}

// byTopRow counts the whole tree as the sum of its branches.
var byTopRow = search.Solver(func(t *judge.T, n int) (sum search.Answer) {
	for col := range n {
		sum.Count += judge.Bind(t, bitmask.Count)(n, []int{col})
	}
	return sum
})

// prefixes tries every square that the search tests on the small boards, the
// shortest prefixes first. Then it hides a clash in longer ones, by moving each
// queen of a solution to each other column.
func prefixes(t *judge.T) {
	for _, n := range []int{4, 1, 2, 3, 5} {
		var tested [][]int
		search.Walk(n, nil, func(queens []int) {
			for col := 0; col < n && len(queens) < n; col++ {
				tested = append(tested, append(slices.Clip(queens), col))
			}
		})
		slices.SortStableFunc(tested, func(a, b []int) int { return len(a) - len(b) })
		for _, prefix := range tested {
			requireRight(t, n, prefix)
		}
	}
	for _, solution := range [][]int{search.Solutions(5)[0], search.Solutions(6)[0]} {
		n := len(solution)
		for i := range n * n {
			moved := slices.Clone(solution)
			moved[i/n] = i % n
			requireRight(t, n, moved[:n-1])
			requireRight(t, n, moved)
		}
	}
	for n := 5; n <= 7; n++ {
		for length := 2; length <= n; length++ {
			prefix := search.RandomSolution(t.Rand, n)[:length]
			requireRight(t, n, prefix)
			prefix[0], prefix[1] = prefix[1], prefix[0]
			requireRight(t, n, prefix)
			prefix[0] = prefix[1]
			requireRight(t, n, prefix)
		}
	}
	byTopRow.SearchesItself(t)
}

func prunes(t *judge.T) {
	whole.Prunes(t)
	if loop := whole.BusiestLoop(t); loop.Turns >= loop.Squares {
		t.Remark("For n = %d, the loop %s turns %s times, though only %s squares are safe. With a mask of the free squares, you can go straight to those.",
			loop.N, loop.Where, words.Number(loop.Turns), words.Number(loop.Safe))
	}
}

func oneBranch(t *judge.T) {
	const n = 8
	all := whole.Steps(t, n)
	steps := t.Steps(func() { requireRight(t, n, search.RandomSolution(t.Rand, n)[:4]) })
	t.Blame(filters, func() {
		require.Less(t, steps, all/4, "took %s steps, and the whole tree takes %s. This branch is less than a hundredth of it.",
			words.Number(steps), words.Number(all))
	})
}

func largeBoards(t *judge.T) {
	search.Sizes(t, 7, 10, func(n int) {
		requireRight(t, n, nil)
		requireRight(t, n, search.RandomSolution(t.Rand, n)[:2])
	})
	for _, n := range []int{11, 12, 16, 17} {
		requireRight(t, n, nearlySolved(t, n))
	}
	prefix := nearlySolved(t, widest)
	requireRight(t, widest, prefix)
	for col := range widest { // each bit of the masks, attacked or not
		requireRight(t, widest, append(slices.Clip(prefix), col))
	}
}

// nearlySolved returns a prefix that leaves little to search, however large n is.
func nearlySolved(t *judge.T, n int) []int { return search.RandomSolution(t.Rand, n)[:n-8] }
