// Package hidden holds the hidden tests of collecting and stopping.
package hidden

import (
	"github.com/stretchr/testify/require"

	"eightqueens/reference/04-collect"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/board"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

var (
	all   = search.Solver(func(t *judge.T, n int) search.Answer { return search.Listed(judge.Bind(t, collect.All)(n)) })
	first = search.Solver(func(t *judge.T, n int) search.Answer {
		if queens, ok := judge.Bind(t, collect.First)(n); ok {
			return search.Listed([][]int{queens})
		}
		return search.Listed(nil)
	})
)

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "All: small boards", Points: 2, Test: all.Small, Rules: all.Rules()},
	{Name: "All: large boards", Points: 2, Needs: []string{"All: small boards"}, Test: all.Large, Rules: all.Rules()},
	{Name: "All: own boards", Points: 1, Needs: []string{"All: small boards"}, Test: ownBoards(all, search.Require)},
	{Name: "First: finds one", Points: 2, Test: findsOne, Rules: append(first.FirstRules(), goesOn, notPassedUp, smallN)},
	{Name: "First: stops", Points: 2, Needs: []string{"First: finds one"}, Test: stops, Rules: []judge.Rule{{
		Mistake: "does-not-stop",
		Advice:  "You search on after you have a solution. Each call must tell its caller \"found one\", and that caller must try nothing more. Solve and All do not stop like that.",
	}}},
	{Name: "First: own board", Points: 1, Needs: []string{"First: finds one"}, Test: ownBoards(first, requireOne)},
}

func requireOne(t *judge.T, n int, answer search.Answer) {
	if n == 2 || n == 3 {
		require.Zero(t, answer.Count, "returned true, but this size has no solution.")
		return
	}
	if answer.Count == 0 {
		solution, _ := collect.First(n)
		require.Failf(t, "none found", "returned false, but there is a solution:\n\n%v", search.Picture(n, solution, ""))
	}
	queens := answer.Boards[0]
	flaw := board.Flaw(n, queens)
	require.Empty(t, flaw, "returned %s, which is not a solution:\n\n%v", search.Text(queens), search.Picture(n, queens, flaw))
}

// largest is the largest board that First is promised.
const largest = 15

func findsOne(t *judge.T) {
	var steps [largest + 1]int
	for n := 1; n <= largest; n++ {
		steps[n] = t.Steps(func() { requireOne(t, n, first(t, n)) })
		requireWork(t, n, steps[n])
		if n >= 8 && steps[n] >= search.Affordable/10 {
			return
		}
	}
	requireNoTable(t, steps)
}

func stops(t *judge.T) {
	require.False(t, first.SearchesAll(t), "took %s steps, and the steps grow with n as the whole tree does.", words.Number(t.Last().Steps))
}

// ownBoards checks that later calls neither change a board that was returned,
// nor notice when its owner does.
func ownBoards(solve search.Solver, requireRight func(*judge.T, int, search.Answer)) func(*judge.T) {
	return func(t *judge.T) {
		sizes := []int{6, 6, 5, 4, 6}
		for _, n := range sizes {
			requireRight(t, n, solve(t, n))
			t.Blame(reused, func() { search.RequireUnchanged(t) })
		}
		t.Scribble = true
		t.Blame(reused, func() {
			for _, n := range sizes {
				requireRight(t, n, solve(t, n))
				search.RequireUnchanged(t)
			}
		})
	}
}

var (
	reused = judge.Rule{
		Mistake: "aliasing",
		Advice:  "You return memory that you use again. The caller owns a board, so give each its own.",
	}
	goesOn = judge.Rule{
		Mistake: "does-not-stop",
		Advice:  "Your search reaches a solution, but then tries every other square too, and the solution is lost. Each call must tell its caller \"found one\", and that caller must then return at once.",
		Fits:    func(t *judge.T) bool { return losesAll(t) && first.WalksAll(t) },
	}
	notPassedUp = judge.Rule{
		Mistake: "lost-result",
		Advice:  "Your search reaches a solution, but First does not return it. Follow \"found one\" on its way up, from each call to its caller.",
		Fits:    func(t *judge.T) bool { return losesAll(t) && !first.WalksAll(t) },
	}
	smallN = judge.Rule{
		Mistake: "small-n",
		Advice:  search.SmallN,
		Fits: func(t *judge.T) bool {
			return (!solves(t, 1) || first(t, 2).Count+first(t, 3).Count > 0) && solves(t, 4) && solves(t, 5) && solves(t, 6)
		},
	}
)

func solves(t *judge.T, n int) bool {
	answer := first(t, n)
	return answer.Count == 1 && board.Flaw(n, answer.Boards[0]) == ""
}

// losesAll reports whether First reaches the solutions, and returns none of them.
func losesAll(t *judge.T) bool { return !solves(t, 4) && !solves(t, 5) && first.ReachesAll(t) }
