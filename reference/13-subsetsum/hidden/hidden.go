// Package hidden holds the hidden tests of subset sum.
package hidden

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"eightqueens/reference/13-subsetsum"
	"eightqueens/reference/internal/listing"
	"eightqueens/tools/judge"
)

var puzzle = listing.Puzzle{
	Noun:      "subset",
	Unordered: true,
	Ask:       func(t *judge.T, c listing.Case) [][]int { return judge.Bind(t, subsetsum.Subsets)(c.Items, c.Target) },
	Want:      func(c listing.Case) [][]int { return subsetsum.Subsets(c.Items, c.Target) },
	Flaw: func(c listing.Case, subset []int) string {
		if sum(subset) != c.Target {
			return fmt.Sprintf("adds up to %d, not %d", sum(subset), c.Target)
		}
		return listing.Overuse(c.Items, subset)
	},
}

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "different items", Points: 3, Test: differentItems, Rules: differentRules},
	{Name: "equal items", Points: 3, Needs: []string{"different items"}, Test: equalItems, Rules: equalRules},
	{Name: "longer lists", Points: 2, Needs: []string{"equal items"}, Test: longerLists, Rules: []judge.Rule{long.Aliasing(), repeats(puzzle.On(halves(longerRepeats)...))}},
	{Name: "overshooting", Points: 2, Needs: []string{"different items"}, Test: overshooting, Rules: []judge.Rule{overshoots}},
}

func sum(items []int) (total int) {
	for _, item := range items {
		total += item
	}
	return total
}

// everyTarget tries each list with each target up to one that is out of reach.
func everyTarget(t *judge.T, lists ...[]int) {
	for _, items := range lists {
		for target := 1; target <= sum(items)+1; target++ {
			puzzle.Require(t, listing.Case{Items: items, Target: target})
		}
	}
}

// drawn tries a list from the seed for each pattern of copies, with targets that
// about half of the items add up to.
func drawn(t *judge.T, patterns ...[]int) {
	for _, copies := range patterns {
		items := listing.Draw(t.Rand, 1, 15, copies...)
		for _, part := range [][]int{items[:len(items)/2], items[len(items)/2:]} {
			puzzle.Require(t, listing.Case{Items: items, Target: sum(part)})
		}
	}
}

func differentItems(t *judge.T) {
	everyTarget(t, listing.Lists(3, 3, false)...)
	everyTarget(t, []int{4, 1, 3, 2})
	for _, items := range listing.Lists(4, 4, false) { // every order, with a target that has two answers
		puzzle.Require(t, of(5, items...))
	}
	drawn(t, listing.Singles(4), listing.Singles(5), listing.Singles(6))
}

// The lists with equal items: every arrangement of a few, and every pattern of
// repeats of more.
var (
	shortRepeats  = slices.Concat(listing.Lists(4, 2, true), listing.Arrangements(4), listing.Repeats(5))
	longerRepeats = slices.Concat(listing.Repeats(6), listing.Repeats(7))
)

// halves gives each list with the targets that have the most answers.
func halves(lists [][]int) (cases []listing.Case) {
	for _, items := range lists {
		cases = append(cases, of(sum(items)/2, items...), of(sum(items)/2+1, items...))
	}
	return cases
}

func equalItems(t *judge.T) {
	everyTarget(t, shortRepeats...)
	drawn(t, []int{2, 2, 1}, []int{3, 2, 1}, []int{2, 2, 2})
}

// longerLists reaches the lengths at which a slice grown by append is shared.
func longerLists(t *judge.T) {
	puzzle.Require(t, halves(longerRepeats)...)
	drawn(t, listing.Singles(7), []int{4, 2, 1, 1}, listing.Singles(8))
	puzzle.Require(t, oneToEight)
	drawn(t, []int{3, 2, 2, 1, 1}, listing.Singles(10))
}

var oneToEight = listing.Case{Items: []int{1, 2, 3, 4, 5, 6, 7, 8}, Target: 28}

// largeItems gives lists in which any three items overshoot.
func largeItems(rng *rand.Rand) func(n int) listing.Case {
	const target = 100
	items := listing.Draw(rng, target/3+1, target*2/3, listing.Singles(listing.Longest)...)
	return func(n int) listing.Case { return listing.Case{Items: slices.Clone(items[:n]), Target: target} }
}
