// Package hidden holds the hidden tests of the search that pauses.
package hidden

import (
	"slices"

	"github.com/stretchr/testify/require"

	resume "eightqueens/reference/06-resume"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/board"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

var (
	nexts  = search.Solver(drain)
	yields = search.Solver(func(t *judge.T, n int) search.Answer { return search.Listed(take(t, n, tooMany)) })

	afterNext      = []string{"Next: small boards"}
	afterSolutions = []string{"Solutions: boards"}
)

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "Next: small boards", Points: 2, Test: nexts.InOrder().Small, Rules: append(nexts.Rules(), stuck, forgetsRow)},
	{Name: "Next: own boards", Points: 1, Needs: afterNext, Test: ownBoards(nexts)},
	{Name: "Next: stays finished", Points: 1, Needs: afterNext, Test: staysFinished, Rules: []judge.Rule{restarts}},
	{Name: "Next: two searches", Points: 1, Needs: afterNext, Test: interleaves, Rules: []judge.Rule{sharedState}},
	{Name: "Next: lazy", Points: 1, Needs: afterNext, Test: lazy, Rules: []judge.Rule{eager, startsOver}},
	{Name: "Next: large boards", Points: 1, Needs: []string{"Next: lazy"}, Test: large, Rules: nexts.Rules()},
	{Name: "Solutions: boards", Points: 1, Test: yields.InOrder().Small, Rules: yields.Rules()},
	{Name: "Solutions: own boards", Points: 1, Needs: afterSolutions, Test: ownBoards(yields)},
	{Name: "Solutions: break", Points: 1, Needs: afterSolutions, Test: honoursBreak},
}

// tooMany ends the reading of a search that never says it is finished.
const tooMany = 1000

// start returns the Next of a new search.
func start(t *judge.T, n int) func() ([]int, bool) {
	s := judge.Bind(t, resume.NewSearch)(n)
	next := judge.Bind(t, (*resume.Search).Next)
	return func() ([]int, bool) { return next(s) }
}

func drain(t *judge.T, n int) search.Answer {
	var boards [][]int
	for next := start(t, n); len(boards) < tooMany; {
		queens, ok := next()
		if !ok {
			break
		}
		boards = append(boards, queens)
	}
	return search.Listed(boards)
}

// take ranges over Solutions(n), and breaks once it has limit boards.
func take(t *judge.T, n, limit int) (boards [][]int) {
	judge.Bind(t, resume.Solutions)(n)(func(queens []int) bool {
		if len(boards) == limit {
			t.Blame(ignoresBreak, func() {
				require.Fail(t, "after break", "called yield again after it had returned false. In a range loop, that is a panic.")
			})
		}
		boards = append(boards, queens)
		return len(boards) < limit
	})
	return boards
}

func large(t *judge.T) {
	search.Sizes(t, 7, 9, func(n int) { nexts.InOrder()(t, n) })
}

func ownBoards(solve search.Solver) func(*judge.T) {
	return func(t *judge.T) {
		solve.InOrder()(t, 5)
		t.Blame(lent, func() {
			search.RequireUnchanged(t)
			t.Scribble = true
			for range 2 { // the second shows boards that were remembered
				solve.InOrder()(t, 5)
				search.RequireUnchanged(t)
			}
		})
	}
}

func staysFinished(t *judge.T) {
	for n := 1; n <= 5; n++ {
		next := start(t, n)
		for range len(search.Solutions(n)) + 1 {
			next()
		}
		for range 2 * n {
			queens, ok := next()
			require.False(t, ok, "returned %s after it had already returned false.", search.Text(queens))
		}
	}
}

func interleaves(t *judge.T) {
	sizes := []int{5, 5, 6}
	searches := []func() ([]int, bool){start(t, sizes[0]), start(t, sizes[1]), start(t, sizes[2])}
	for round := range 4 {
		for _, i := range t.Rand.Perm(len(searches)) {
			got, _ := searches[i]()
			want := search.Solutions(sizes[i])[round]
			require.Equal(t, want, got, "returned %s, want %s, while other searches were under way.", search.Text(got), search.Text(want))
		}
	}
}

// effort returns the steps of a search of size 7: up to the first solution,
// after the last, and in all.
func effort(t *judge.T) (head, tail, total int) {
	var next func() ([]int, bool)
	head = t.Steps(func() { next = start(t, 7); next() })
	total = head
	for range search.Solutions(7) { // the other solutions, and then false
		tail = t.Steps(func() { next() })
		total += tail
	}
	return head, tail, total
}

// The first solution of size 7 lies about 1% of the way in, and the last as
// near the end. The limits leave room for a goroutine that runs ahead.
func isEager(head, total int) bool    { return head > total/4 }
func startsAgain(head, tail int) bool { return tail > 20*head }

func lazy(t *judge.T) {
	head, tail, total := effort(t)
	require.False(t, isEager(head, total), "gave its first solution after %s steps, of %s for all of them.", words.Number(head), words.Number(total))
	require.False(t, startsAgain(head, tail), "took %s steps to find that no solution was left, but only %s to find the first.", words.Number(tail), words.Number(head))
}

func honoursBreak(t *judge.T) {
	const n = 7
	one := t.Steps(func() { take(t, n, 1) })
	for _, size := range []int{1, 4, 5} {
		for limit := 1; limit <= len(search.Solutions(size)); limit++ {
			require.Equal(t, search.Solutions(size)[:limit], take(t, size, limit), "gave other boards after an earlier loop had ended with break.")
		}
	}
	total := yields.Steps(t, n)
	t.Blame(ignoresBreak, func() {
		require.False(t, isEager(one, total), "took %s steps for a loop that ended after one board, and %s for all of them.", words.Number(one), words.Number(total))
	})
}

var (
	stuck = judge.Rule{
		Mistake: "duplicates",
		Advice:  "Each call of Next gives the same board. It has to move on from the last solution.",
		Fits: func(t *judge.T) bool {
			next := start(t, 5)
			a, _ := next()
			b, _ := next()
			c, _ := next()
			return board.Flaw(5, a) == "" && slices.Equal(a, b) && slices.Equal(b, c)
		},
	}
	forgetsRow = judge.Rule{
		Advice: "Each call of Next starts in row 0 again. Is the current row kept in the Search? A method can change it there only through a pointer receiver: (s *Search).",
		Fits: func(t *judge.T) bool {
			firsts := slices.CompactFunc(slices.Clone(search.Solutions(7)), func(a, b []int) bool { return a[0] == b[0] })
			boards := drain(t, 7).Boards
			return slices.EqualFunc(boards, firsts, func(a, b []int) bool { return board.Flaw(7, a) == "" && a[0] == b[0] })
		},
	}
	lent = judge.Rule{
		Mistake: "aliasing",
		Advice:  "You hand over a slice that your code still uses. The caller may keep it or change it, so give them a copy.",
	}
	restarts = judge.Rule{
		Advice: "A finished search has to stay finished. Check for that before Next touches anything else.",
	}
	sharedState = judge.Rule{
		Mistake: "stale-state",
		Advice:  "One search disturbs another, through a package variable. All that a search remembers belongs in its Search.",
		Fits:    func(t *judge.T) bool { return t.Program().Stateful },
	}
	eager = judge.Rule{
		Mistake: "does-not-stop",
		Advice:  "You do much of the whole search before you hand out the first solution. Each Next should search only as far as the next one.",
		Fits:    func(t *judge.T) bool { head, _, total := effort(t); return isEager(head, total) },
	}
	startsOver = judge.Rule{
		Advice: "Each Next searches from the beginning again. Keep the cursors in the Search, and go on from where you stopped.",
		Fits:   func(t *judge.T) bool { head, tail, _ := effort(t); return startsAgain(head, tail) },
	}
	ignoresBreak = judge.Rule{
		Mistake: "does-not-stop",
		Advice:  "Search only as far as the loop reads. When yield returns false, the loop has ended: return at once.",
	}
)
