package hidden

import (
	"slices"

	"eightqueens/reference/internal/listing"
)

// edited finds the right orderings, and then changes each.
func edited(edit func(items, ordering []int) []int) listing.Model {
	return func(c listing.Case) [][]int {
		orderings := puzzle.Want(c)
		for i, ordering := range orderings {
			orderings[i] = edit(c.Items, ordering)
		}
		return orderings
	}
}

func indexes(items, ordering []int) []int {
	for i, item := range ordering {
		ordering[i] = slices.Index(items, item)
	}
	return ordering
}

// everyCopy orders the items as if no two were equal.
func everyCopy(c listing.Case) [][]int {
	var places listing.Case
	for i := range c.Items {
		places.Items = append(places.Items, i)
	}
	return edited(func(_, ordering []int) []int {
		for i, place := range ordering {
			ordering[i] = c.Items[place]
		}
		return ordering
	})(places)
}

// neverSwapsBack swaps each item into place and leaves it there. If wary, it
// skips a value that it has tried in that place.
func neverSwapsBack(wary bool) listing.Model {
	return func(c listing.Case) (orderings [][]int) {
		items := slices.Clone(c.Items)
		var fill func(place int)
		fill = func(place int) {
			if place == len(items) {
				orderings = append(orderings, slices.Clone(items))
			}
			tried := map[int]bool{}
			for i := place; i < len(items); i++ {
				if !tried[items[i]] {
					tried[items[i]] = wary
					items[place], items[i] = items[i], items[place]
					fill(place + 1)
				}
			}
		}
		fill(0)
		return orderings
	}
}

// deletes passes down the rest of the items without copying them. If
// wary, it skips a value that it has tried in that place.
func deletes(remove func(s []int, i, j int) []int, wary bool) listing.Model {
	return func(c listing.Case) (orderings [][]int) {
		var extend func(placed, rest []int)
		extend = func(placed, rest []int) {
			if len(rest) == 0 {
				orderings = append(orderings, slices.Clone(placed))
			}
			tried := map[int]bool{}
			for i, item := range rest {
				if !tried[item] {
					tried[item] = wary
					extend(append(placed, item), remove(rest, i, i+1))
				}
			}
		}
		extend(nil, slices.Clone(c.Items))
		return orderings
	}
}
