package hidden

import (
	"slices"

	"eightqueens/reference/internal/listing"
	"eightqueens/tools/judge"
)

func of(target int, items ...int) listing.Case { return listing.Case{Items: items, Target: target} }

// No subset of the first three has four items, so aliasing seldom disturbs them.
var (
	rising   = puzzle.On(of(30, 10, 20, 30), of(60, 10, 20, 30, 40, 50, 60), of(90, 10, 20, 30, 40, 50, 60))
	shuffled = puzzle.On(of(30, 30, 10, 20), of(60, 40, 60, 10, 50, 30, 20), of(90, 60, 20, 50, 10, 40, 30))
	equal    = puzzle.On(of(1, 1, 1), of(2, 1, 1), of(3, 1, 2, 1), of(4, 2, 1, 2, 1), of(5, 1, 2, 2, 3, 3))
	long     = puzzle.On(of(60, 40, 60, 10, 50, 30, 20), of(10, 1, 2, 3, 4, 5), oneToEight)
)

var differentRules = append(rising.Rules(),
	long.Aliasing(),
	judge.Rule{Mistake: "bad-pruning", Fits: func(t *judge.T) bool { return rising.Right(t) && shuffled.Miss(t) },
		Advice: "You are right when the items come in rising order, but they may come in any. After an item that overshoots, a smaller one may still fit."},
	judge.Rule{Mistake: "stops-early", Fits: func(t *judge.T) bool { return rising.GiveOne(t) && stopsAtOnce(t) },
		Advice: "You stop at the first subset. After one is found, the search has to go on with the next choice."},
	judge.Rule{Mistake: "duplicates", Fits: shuffled.Repeat,
		Advice: "You find every subset, but give some more than once. Can you reach the same items in another order? Or do you search on from a subset that you have just kept?"},
	judge.Rule{Mistake: "skips-column", Fits: func(t *judge.T) bool { return losesAnEnd(t) && !goesDown(t) },
		Advice: "You never try the item at one end of the list. Check where your choices start and where they end."},
	judge.Rule{Mistake: "base-case", Fits: func(t *judge.T) bool { return losesAnEnd(t) && goesDown(t) },
		Advice: "You lose every subset that needs the last item you try. When no items are left, the total may be just right: look at it before you give up."},
	judge.Rule{Mistake: "undo", Fits: rising.Follow(keepsTotal),
		Advice: "An item that you have taken back still counts towards the total. Undo the total too, or pass the new one down without changing your own."},
	judge.Rule{Fits: reuses,
		Advice: "An item can be chosen again further down. Once you have chosen one, go on only with the items after it."},
)

var equalRules = []judge.Rule{
	repeats(equal),
	{Mistake: "bad-pruning", Fits: equal.Follow(func(c listing.Case) [][]int { return puzzle.Want(of(c.Target, listing.Values(c.Items)...)) }),
		Advice: "You never use the second copy of a value. Skip a value only if you have tried it for this same choice. A later choice may still need it."},
}

func repeats(probes listing.Probes) judge.Rule {
	return judge.Rule{Mistake: "duplicates", Fits: probes.Repeat,
		Advice: "Equal items give you the same subset more than once. They need not stand side by side, and the same items in another order are the same subset."}
}

var overshoots = puzzle.NoPruning(largeItems,
	"You go on adding items to a total that is already too large. The items are positive, so it can only grow: give up that branch at once.")

// losesAnEnd reports whether the answers are those of the items without the
// first, or without the last.
var losesAnEnd = rising.Follow(
	func(c listing.Case) [][]int { return puzzle.Want(of(c.Target, c.Items[1:]...)) },
	func(c listing.Case) [][]int { return puzzle.Want(of(c.Target, c.Items[:len(c.Items)-1]...)) },
)

// stopsAtOnce reports whether the search ends with its first subset. These items
// make 62 in many ways, and 61 in none. A search that goes on takes as long for both.
func stopsAtOnce(t *judge.T) bool {
	steps := func(target int) int {
		return t.Steps(func() { puzzle.Ask(t, of(target, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42)) })
	}
	return !rising.ReachAll(t) && 2*steps(62) < steps(61)
}

// goesDown reports whether the search chooses a lone item, and calls itself.
func goesDown(t *judge.T) bool {
	return slices.ContainsFunc(t.Record(1000, func() { puzzle.Ask(t, of(1, 1)) }), func(e judge.Event) bool {
		site, _ := t.Program().Site(e.Site)
		return site.Kind == judge.Func && e.Nest > 1
	})
}

// keepsTotal is a search that takes an item off its list, but not off its total.
func keepsTotal(c listing.Case) (subsets [][]int) {
	var extend func(chosen, rest []int, total int)
	extend = func(chosen, rest []int, total int) {
		if total == c.Target {
			subsets = append(subsets, slices.Clone(chosen))
		}
		for i, item := range rest {
			total += item
			extend(append(chosen, item), rest[i+1:], total)
		}
	}
	extend(nil, c.Items, 0)
	return subsets
}

// reuses reports whether every total is right, but some take an item twice.
func reuses(t *judge.T) bool {
	reused := false
	return rising.Every(t, func(c listing.Case, got [][]int) bool {
		reused = reused || slices.ContainsFunc(got, func(subset []int) bool { return len(listing.Values(subset)) < len(subset) })
		return !slices.ContainsFunc(got, func(subset []int) bool { return sum(subset) != c.Target })
	}) && reused
}
