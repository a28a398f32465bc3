package search

import (
	"github.com/stretchr/testify/require"

	"eightqueens/tools/judge"
)

// BranchRules returns the rules for a count that adds up branches of the tree,
// and may double those in one half of the top row.
func (s Solver) BranchRules() []judge.Rule {
	// weighs is the count that takes each solution with her top queen in the left
	// half so many times, and each with her in the middle column so many.
	weighs := func(side, middle int) func(*judge.T) bool {
		return s.Agrees(func(n int) int {
			centred := n % 2 * Beginning(n, n/2)
			return side*(len(Solutions(n))-centred)/2 + middle*centred
		})
	}
	return append(s.RulesFor("hard-coded", "fixed-size"), []judge.Rule{
		{Mistake: "small-n", Fits: s.smallN,
			Advice: "You are right from n = 4 up. Write down the prefixes that you search on this board. Is each of them on it, and no longer than n?"},
		{Mistake: "mirror-middle", Fits: weighs(2, 2),
			Advice: "You are right when n is even. When it is odd, you double the middle column too. Where is the mirror image of a board that starts in the middle?"},
		{Mistake: "mirror-middle", Fits: weighs(2, 0),
			Advice: "You are right when n is even. When it is odd, you leave out the middle column, which is in neither half."},
		{Fits: func(t *judge.T) bool { return weighs(1, 0)(t) || weighs(1, 1)(t) },
			Advice: "You count the solutions that start in one half, and forget their mirror images in the other."},
		{Mistake: "duplicates", Fits: weighs(4, 2),
			Advice: "You count every solution twice. Double only if you have searched just half of the top row."},
	}...)
}

// RequireBuiltOnBitmask ends the test unless bitmask.Count found the solutions
// of size n. No use of symmetry can do with fewer than one in eight.
func (b Branches) RequireBuiltOnBitmask(t *judge.T, n int) {
	Require(t, n, Answer{Count: b.Answer})
	require.GreaterOrEqual(t, 8*b.Solutions, b.Answer,
		"is right, but does not get its solutions from bitmask.Count. Import eightqueens/lessons/08-bitmask, and give it the prefixes to search.")
}
