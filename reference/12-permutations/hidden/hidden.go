// Package hidden holds the hidden tests of permutations.
package hidden

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"eightqueens/reference/12-permutations"
	"eightqueens/reference/internal/listing"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

var puzzle = listing.Puzzle{
	Noun: "ordering",
	Ask:  func(t *judge.T, c listing.Case) [][]int { return judge.Bind(t, permutations.Permutations)(c.Items) },
	Want: func(c listing.Case) [][]int { return permutations.Permutations(c.Items) },
	Flaw: func(c listing.Case, ordering []int) string {
		if len(ordering) != len(c.Items) {
			return fmt.Sprintf("has %s, not %d", words.Count(len(ordering), "item"), len(c.Items))
		}
		return listing.Overuse(c.Items, ordering)
	},
}

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "different items", Points: 3, Test: differentItems, Rules: differentRules},
	{Name: "equal items", Points: 3, Needs: []string{"different items"}, Test: equalItems, Rules: equalRules},
	{Name: "longer lists", Points: 2, Needs: []string{"equal items"}, Test: longerLists, Rules: longerRules},
	{Name: "no repeated work", Points: 2, Needs: []string{"equal items"}, Test: puzzle.Prunes(oneOddItem), Rules: []judge.Rule{repeatsWork, long.Aliasing()}},
}

func cases(lists ...[]int) (all []listing.Case) {
	for _, items := range lists {
		all = append(all, listing.Case{Items: items})
	}
	return all
}

// drawn tries a list from the seed for each pattern of copies.
func drawn(t *judge.T, patterns ...[]int) {
	for _, copies := range patterns {
		puzzle.Require(t, listing.Case{Items: listing.Draw(t.Rand, -20, 80, copies...)})
	}
}

func differentItems(t *judge.T) {
	puzzle.Require(t, cases(listing.Lists(4, 4, false)...)...)
	puzzle.Require(t, cases([]int{0, -1, 1}, []int{1, 11, 111})...) // marks for "used", and keys that run together
	drawn(t, listing.Singles(5))
}

func equalItems(t *judge.T) {
	puzzle.Require(t, cases(listing.Lists(4, 3, true)...)...)
	puzzle.Require(t, cases([]int{0, -1, 0, -1})...)
	puzzle.Require(t, cases(slices.Concat(listing.Arrangements(5), listing.Repeats(5))...)...)
	drawn(t, []int{2, 2, 1}, []int{3, 2}, []int{2, 1, 1, 1})
}

// longerLists reaches the lengths at which a slice grown by append is shared.
func longerLists(t *judge.T) {
	puzzle.Require(t, longerRepeats...)
	drawn(t, []int{2, 2, 2}, []int{3, 2, 1, 1}, []int{4, 2, 2})
}

// longerRepeats is every pattern of repeats of six or seven items that has no more
// orderings than the lesson promises.
var longerRepeats = cases(slices.DeleteFunc(slices.Concat(listing.Repeats(6), listing.Repeats(7)),
	func(items []int) bool { return countOrderings(items) > 720 })...)

func countOrderings(items []int) int {
	count, copies := 1, map[int]int{}
	for i, item := range items {
		copies[item]++
		count = count * (i + 1) / copies[item]
	}
	return count
}

// oneOddItem gives lists of n items that have only n orderings. The odd item
// parts the equal ones, so that comparing neighbours is not enough.
func oneOddItem(rng *rand.Rand) func(n int) listing.Case {
	values := listing.Draw(rng, 1, 9, 1, 1)
	return func(n int) listing.Case {
		items := slices.Repeat(values[:1], n)
		items[n/2] = values[1]
		return listing.Case{Items: items}
	}
}
