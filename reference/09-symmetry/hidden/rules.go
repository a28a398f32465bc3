package hidden

import (
	"slices"

	"eightqueens/reference/09-symmetry"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/judge"
)

// An image is a symmetry of the square: up to three flips, in this order.
type image struct {
	name                     string
	transpose, upend, mirror bool
}

func (i image) of(queens []int) []int {
	last := len(queens) - 1
	moved := make([]int, len(queens))
	for row, col := range queens {
		if i.transpose {
			row, col = col, row
		}
		if i.upend {
			row = last - row
		}
		if i.mirror {
			col = last - col
		}
		moved[row] = col
	}
	return moved
}

type images []image

var all = images{
	{"as it was given", false, false, false},
	{"with left and right exchanged", false, false, true},
	{"with top and bottom exchanged", false, true, false},
	{"after a half turn", false, true, true},
	{"after a quarter turn clockwise", true, false, true},
	{"after a quarter turn anticlockwise", true, true, false},
	{`flipped over the \ diagonal`, true, false, false},
	{"flipped over the / diagonal", true, true, true},
}

func (list images) least(queens []int) image {
	return slices.MinFunc(list, func(a, b image) int { return slices.Compare(a.of(queens), b.of(queens)) })
}

// picks returns the test that the learner's Canonical always gives this image.
func picks(choose func(queens []int) image) func(*judge.T) bool {
	return func(t *judge.T) bool {
		return !slices.ContainsFunc(search.Solutions(7), func(queens []int) bool {
			return !slices.Equal(judge.Bind(t, symmetry.Canonical)(queens), choose(queens).of(queens))
		})
	}
}

var canonicalRules = []judge.Rule{
	{Advice: "You compare the four turns of the board, but not their mirror images.",
		Fits: picks(images{all[0], all[3], all[4], all[5]}.least)},
	{Advice: "You compare only the images in which rows stay rows. In the other four, rows become columns.",
		Fits: picks(all[:4].least)},
	{Advice: "You compare the board with its mirror image only. There are eight images: four turns, and the mirror image of each.",
		Fits: picks(all[:2].least)},
	{Advice: "You return the greatest image. The least is the one that would come first in a dictionary.",
		Fits: picks(func(queens []int) image {
			return slices.MaxFunc(all, func(a, b image) int { return slices.Compare(a.of(queens), b.of(queens)) })
		})},
}

var distinctRules = []judge.Rule{
	{Mistake: "hard-coded", Advice: "The answers come from a table. The lesson is the search that finds them.",
		Fits: func(t *judge.T) bool {
			right := false
			steps := t.Steps(func() { right = distincts(t, 8).Count == len(families(8)) })
			return right && lookedUp(8, steps)
		}},
	{Advice: "You divide by 8. But a solution that looks the same after a turn has fewer than eight different images, so you have to look at the boards.",
		Fits: func(t *judge.T) bool {
			dividing := func(extra int) bool {
				eighth := func(n int) int { return (len(search.Solutions(n)) + extra) / 8 }
				return distincts.Agrees(eighth)(t) && distincts(t, 9).Count == eighth(9)
			}
			return dividing(0) || dividing(7)
		}},
	{Mistake: "duplicates", Advice: "You count every solution. Those that have the same canonical image are one family, and count once.",
		Fits: distincts.Agrees(func(n int) int { return len(search.Solutions(n)) })},
}
