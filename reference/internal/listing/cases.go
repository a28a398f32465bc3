package listing

import (
	"math/rand/v2"
	"slices"
)

// Lists returns every list of at most longest numbers from 1 to highest that
// has equal items, or every one that has none. Short lists come first.
func Lists(longest, highest int, equal bool) [][]int {
	lists := [][]int{nil}
	for i := 0; len(lists[i]) < longest; i++ {
		for item := 1; item <= highest; item++ {
			lists = append(lists, append(slices.Clone(lists[i]), item))
		}
	}
	return slices.DeleteFunc(lists[1:], func(items []int) bool { return len(Values(items)) < len(items) != equal })
}

// Values returns one of each of the items, in rising order.
func Values(items []int) []int { return slices.Compact(slices.Sorted(slices.Values(items))) }

// Draw returns a shuffled list with so many copies of each of some different
// numbers, which lie from low to high.
func Draw(rng *rand.Rand, low, high int, copies ...int) (items []int) {
	for i, offset := range rng.Perm(high - low + 1)[:len(copies)] {
		items = append(items, slices.Repeat([]int{low + offset}, copies[i])...)
	}
	rng.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// Singles returns the copies for Draw that give n different items.
func Singles(n int) []int { return slices.Repeat([]int{1}, n) }

// Repeats returns a list of n items for each pattern of repeats: so many copies
// of 1, so many of 2, and so on. The copies are dealt out in rounds, so that
// equal items stand apart.
func Repeats(n int) (lists [][]int) {
	for cuts := range 1 << (n - 1) {
		rounds, value, round := make([][]int, n), 1, 0
		for i := range n {
			rounds[round] = append(rounds[round], value)
			round++
			if cuts>>i&1 == 1 {
				value, round = value+1, 0
			}
		}
		lists = append(lists, slices.Concat(rounds...))
	}
	return lists
}

// Arrangements returns a list of n items for each way that equal items can stand
// among the others. Each value first appears after those below it.
func Arrangements(n int) [][]int {
	lists := [][]int{{1}}
	for ; len(lists[0]) < n; lists = lists[1:] {
		for item := 1; item <= slices.Max(lists[0])+1; item++ {
			lists = append(lists, append(slices.Clone(lists[0]), item))
		}
	}
	return lists
}
