// Package hidden holds the hidden tests of the search without recursion.
package hidden

import (
	"eightqueens/reference/05-iterative"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/judge"
)

var solve = search.Visits(iterative.Solve)

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "small boards", Points: 3, Test: solve.Small, Rules: solve.Rules()},
	{Name: "no recursion", Points: 3, Needs: []string{"small boards"}, Test: solve.NeverRecurses, Rules: []judge.Rule{{
		Mistake: "uses-recursion",
		Advice:  "This lesson asks for a loop instead. All that a waiting call remembers is its column, and queens[row] holds that already.",
	}}},
	{Name: "order", Points: 1, Needs: []string{"no recursion"}, Test: solve.InOrder().Small, Rules: solve.Rules()},
	{Name: "pruning", Points: 1, Needs: []string{"no recursion"}, Test: solve.Prunes, Rules: []judge.Rule{search.NoPruning}},
	{Name: "large boards", Points: 2, Needs: []string{"order", "pruning"}, Test: solve.InOrder().Large, Rules: solve.Rules()},
}
