// Package hidden holds the hidden tests of the recursive search.
package hidden

import (
	"eightqueens/reference/02-recursive"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/judge"
)

var solve = search.Visits(recursive.Solve)

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "small boards", Points: 3, Test: solve.Small, Rules: solve.Rules()},
	{Name: "order", Points: 1, Needs: []string{"small boards"}, Test: solve.InOrder().Small, Rules: solve.Rules()},
	{Name: "recursion", Points: 2, Needs: []string{"small boards"}, Test: solve.Recurses, Rules: []judge.Rule{{
		Mistake: "no-recursion",
		Advice:  "This lesson is about letting the calls remember the way back: one call for each row. Keep what you have, for lesson 05 asks for exactly that.",
	}}},
	{Name: "pruning", Points: 2, Needs: []string{"small boards"}, Test: solve.Prunes, Rules: []judge.Rule{search.NoPruning}},
	{Name: "large boards", Points: 2, Needs: []string{"order", "pruning"}, Test: solve.InOrder().Large, Rules: solve.Rules()},
}
