package hidden

import (
	"slices"

	bitmask "eightqueens/reference/08-bitmask"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/judge"
)

// masks are the squares of a row that are attacked, along each kind of line.
type masks struct{ cols, falling, rising uint }

func (m masks) attacked() uint { return m.cols | m.falling | m.rising }

// A move places a queen, and returns the masks for the next row.
type move func(m masks, queen uint) masks

func shifted(m masks, queen uint) masks {
	return masks{m.cols | queen, (m.falling | queen) << 1, (m.rising | queen) >> 1}
}

func shiftedFirst(m masks, queen uint) masks {
	return masks{m.cols | queen, m.falling<<1 | queen, m.rising>>1 | queen}
}

func unshifted(m masks, queen uint) masks {
	return masks{m.cols | queen, m.falling | queen, m.rising | queen}
}

// fill counts the ways to place so many more queens.
func (next move) fill(n, rows int, m masks) (count int) {
	if rows == 0 {
		return 1
	}
	for col := range n {
		if queen := uint(1) << col; m.attacked()&queen == 0 {
			count += next.fill(n, rows-1, next(m, queen))
		}
	}
	return count
}

var wholeRules = append(whole.CountRules(search.Advice{
	"no-diagonal":  "No two of your queens share a column, but the diagonals never stop one. A diagonal moves one column with each row, and so must its mask.",
	"one-diagonal": "You catch the diagonals of one slant, and miss all those of the other. One mask must shift left, and the other right.",
	"undo":         "A queen that you have moved on still blocks squares. Leave your own masks as they are, and pass the changed ones to the next call.",
}),
	judge.Rule{
		Mistake: "diagonal-arithmetic",
		Advice:  "Your diagonals start one row late, because you shift a mask before the new queen is in it. In Go, m | queen<<1 and m<<1 | queen each shift only one part.",
		Fits:    whole.Agrees(func(n int) int { return move(shiftedFirst).fill(n, n, masks{}) }),
	},
	judge.Rule{
		Mistake: "diagonal-arithmetic",
		Advice:  "You shift the new queen, but not the older ones, so their diagonals turn into columns. In Go, m | queen<<1 means m | (queen<<1).",
		Fits: whole.Agrees(func(n int) int {
			return move(func(m masks, queen uint) masks {
				return masks{m.cols | queen, m.falling | queen<<1, m.rising | queen>>1}
			}).fill(n, n, masks{})
		}),
	},
	judge.Rule{
		Advice: "You place queens beside the board. A number has more bits than the board has columns, so keep only the lowest n of the free squares.",
		Fits:   func(t *judge.T) bool { return slices.Contains([]int{32, 64}, whole(t, 1).Count) },
	},
)

// placing is the Count that places the prefix by next, and refuses a queen of
// it that stands in the given mask.
func placing(next move, refused func(masks) uint) func(int, []int) int {
	return func(n int, prefix []int) int {
		var m masks
		for _, col := range prefix {
			if refused(m)&(1<<col) != 0 {
				return 0
			}
			m = next(m, 1<<col)
		}
		return move(shifted).fill(n, n-len(prefix), m)
	}
}

// agrees returns the test that the learner's code counts as faulty does, for each
// prefix that is wanted: of up to three queens on size 5, and two on size 7. Many
// slips give 0 for every prefix, so that alone shows nothing.
func agrees(faulty func(n int, prefix []int) int, wanted func(prefix []int) bool) func(*judge.T) bool {
	return func(t *judge.T) bool {
		wrong, some := false, false
		for _, c := range []struct{ n, longest int }{{5, 3}, {7, 2}} {
			for queue := [][]int{nil}; len(queue[0]) <= c.longest; queue = queue[1:] {
				prefix := queue[0]
				for col := range c.n {
					queue = append(queue, append(slices.Clip(prefix), col))
				}
				if !wanted(prefix) {
					continue
				}
				got := judge.Bind(t, bitmask.Count)(c.n, prefix)
				if got != faulty(c.n, prefix) {
					return false
				}
				wrong = wrong || got != bitmask.Count(c.n, prefix)
				some = some || got > 0 && prefix != nil
			}
		}
		return wrong && some
	}
}

func anyPrefix([]int) bool { return true }

// ownColumns leaves out the prefixes on which right base cases disagree.
func ownColumns(prefix []int) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(prefix)))) == len(prefix)
}

func peaceful(prefix []int) bool { return search.Clash(prefix) == "" }

var prefixRules = []judge.Rule{
	{Advice: "Your count takes no notice of the prefix. Place its queens first, and search only the rows below them.",
		Fits: agrees(func(n int, _ []int) int { return bitmask.Count(n, nil) }, anyPrefix)},
	{Mistake: "givens", Advice: "You trust the prefix, but its queens may attack each other. Test each of them before you place her.",
		Fits: agrees(placing(shifted, func(masks) uint { return 0 }), ownColumns)},
	{Mistake: "diagonal-arithmetic", Advice: "Your search is right, but the queens of the prefix do not get their diagonals. Shift the masks after each of them, just as the search does.",
		Fits: agrees(placing(unshifted, masks.attacked), peaceful)},
	{Mistake: "diagonal-arithmetic", Advice: "Your search is right, but the diagonals of the prefix start one row late. Put each queen into the masks first, and then shift.",
		Fits: agrees(placing(shiftedFirst, masks.attacked), peaceful)},
	{Mistake: "base-case", Advice: "You are right until the prefix fills the board. Then there is nothing left to place, and that counts as one solution.",
		Fits: func(t *judge.T) bool {
			count := judge.Bind(t, bitmask.Count)
			return count(4, []int{1}) == 1 && count(4, []int{1, 3, 0}) == 1 && count(4, []int{0, 2}) == 0 && count(4, []int{1, 3, 0, 2}) == 0
		}},
}

var filters = judge.Rule{
	Mistake: "no-pruning",
	Advice:  "You search far more than the branch that the prefix begins. Place its queens first, and search only below them.",
}

var tooNarrow = judge.Rule{
	Mistake: "fixed-size",
	Advice:  "You are right on small boards, but not on the largest. Does every mask and array have room for 27 columns?",
	Fits: func(t *judge.T) bool {
		right := func(n int) (right bool) {
			prefix := nearlySolved(t, n)
			return t.Returns(func() { right = judge.Bind(t, bitmask.Count)(n, prefix) == bitmask.Count(n, prefix) }) && right
		}
		return whole(t, 7).Count == 40 && !right(widest) && !right(widest) && !right(widest-1)
	},
}
