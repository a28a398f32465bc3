package hidden

import (
	"slices"

	"eightqueens/reference/internal/listing"
	"eightqueens/tools/judge"
)

var (
	different = puzzle.On(cases([]int{10, 20, 30}, []int{10, 20, 30, 40}, []int{10, 20, 30, 40, 50})...)
	equal     = puzzle.On(cases([]int{1, 1}, []int{1, 2, 1}, []int{2, 1, 1, 2}, []int{1, 1, 2, 2}, []int{1, 2, 2, 3})...)
	long      = puzzle.On(cases([]int{3, 1, 2}, []int{1, 2, 3, 4, 1, 1, 2}, []int{1, 2, 3, 1, 2, 3, 1, 1})...)
)

var differentRules = append(different.Rules(),
	judge.Rule{Mistake: "aliasing", Fits: deletesFromShared,
		Advice: "You remove an item by moving the later ones down, as slices.Delete and append(s[:i], s[i+1:]...) do. That changes the slice that your loop is still reading. Remove it from a copy."},
	different.Aliasing(),
	judge.Rule{Mistake: "undo", Fits: different.Follow(neverSwapsBack(true), neverSwapsBack(false)),
		Advice: "You swap an item into place and do not swap it back, so later turns of the loop see a shuffled slice."},
	judge.Rule{Mistake: "undo", Fits: staysUsed,
		Advice: "After the first ordering, every item still counts as used. What you mark before you explore, clear when you come back."},
	judge.Rule{Mistake: "undo", Fits: staysPlaced,
		Advice: "You walk the whole tree, but only the first ordering has the right length. What you append before you explore, take off again when you come back."},
	judge.Rule{Mistake: "stops-early", Fits: leavesTheLoop,
		Advice: "You try only the first free item in each place. After you have explored it, the loop has to go on with the next."},
	judge.Rule{Mistake: "base-case", Fits: different.Follow(edited(func(_, ordering []int) []int { return ordering[:len(ordering)-1] })),
		Advice: "You stop one place early, so each ordering lacks its last item. When is an ordering complete?"},
	judge.Rule{Mistake: "base-case", Fits: func(t *judge.T) bool { return different.GiveNone(t) && walksTree(t, 0) && !different.ReachAll(t) },
		Advice: "You place all the items, and then look for one more. When is an ordering complete?"},
	judge.Rule{Mistake: "skips-column", Fits: func(t *judge.T) bool { return different.GiveNone(t) && walksTree(t, 1) },
		Advice: "Your loop leaves out one of the choices, so no ordering is ever complete. Check where it starts and where it ends."},
	judge.Rule{Mistake: "duplicates", Fits: different.Repeat,
		Advice: "You find every ordering, but give some more than once, though no two items are equal."},
	judge.Rule{Fits: different.Follow(edited(indexes)),
		Advice: "These are orderings of the indexes. Return the items that stand at those indexes."},
)

var equalRules = []judge.Rule{
	{Mistake: "duplicates", Fits: equal.Follow(everyCopy),
		Advice: "You treat equal items as different choices, but they lead to the same orderings. In each place, try each value only once."},
	skipsSome(puzzle.On(cases(slices.Concat(listing.Lists(4, 3, true), listing.Arrangements(5), listing.Repeats(5))...)...)),
	{Mistake: "bad-pruning", Fits: equal.Follow(
		func(listing.Case) [][]int { return nil },
		func(c listing.Case) [][]int { return puzzle.Want(listing.Case{Items: listing.Values(c.Items)}) }),
		Advice: "You never use the second copy of a value. Skip a value only if you have tried it in this same place. A later place still needs it."},
}

var longerRules = []judge.Rule{long.Aliasing(), skipsSome(puzzle.On(longerRepeats...))}

func skipsSome(probes listing.Probes) judge.Rule {
	return judge.Rule{Mistake: "duplicates", Fits: probes.Repeat,
		Advice: "You find every ordering, but equal items make you give some more than once. They need not stand side by side, and a swap can part them even after a sort."}
}

var repeatsWork = puzzle.NoPruning(oneOddItem,
	"You explore equal items one after the other, and drop what repeats or leads nowhere. Cut earlier: in each place, try each value only once.")

// trace returns the steps that order three items.
func trace(t *judge.T) []judge.Event {
	return t.Record(2000, func() { puzzle.Ask(t, listing.Case{Items: []int{10, 20, 30}}) })
}

// deletesFromShared looks for the answers of such a model, and for a call that is
// given the items without the first.
func deletesFromShared(t *judge.T) bool {
	shift := func(s []int, i, j int) []int { return append(s[:i], s[j:]...) }
	follows := different.Follow(deletes(shift, true), deletes(shift, false), deletes(slices.Delete, true), deletes(slices.Delete, false))
	return follows(t) && slices.ContainsFunc(trace(t), func(e judge.Event) bool {
		return slices.ContainsFunc(e.Args, func(arg []int) bool { return slices.Equal(arg, []int{20, 30}) })
	})
}

// walksTree reports whether a function is called once for each node of the tree
// of all the items, less some.
func walksTree(t *judge.T, less int) bool {
	return different.Reach(t, func(c listing.Case) int {
		nodes := 1
		for n := 1; n <= len(c.Items)-less; n++ {
			nodes = 1 + n*nodes
		}
		return nodes
	}, judge.Func)
}

// Three mistakes give just the first ordering. Their steps tell them apart.

func staysPlaced(t *judge.T) bool {
	return different.GiveOne(t) && walksTree(t, 0) && !different.ReachAll(t)
}

func staysUsed(t *judge.T) bool {
	return goesStraightDown(t) && turns(t, func(n int) int { return n * n })
}

func leavesTheLoop(t *judge.T) bool {
	return goesStraightDown(t) && turns(t, func(n int) int { return n * (n + 1) / 2 }) && !staysUsed(t) && !t.Resumes(trace(t))
}

func goesStraightDown(t *judge.T) bool {
	return different.GiveOne(t) && different.Reach(t, func(c listing.Case) int { return len(c.Items) + 1 }, judge.Func)
}

// turns reports whether some loop makes so many turns in all, for n items.
func turns(t *judge.T, figure func(n int) int) bool {
	return different.Reach(t, func(c listing.Case) int { return figure(len(c.Items)) }, judge.Loop)
}
