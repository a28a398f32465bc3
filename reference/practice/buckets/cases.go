package buckets

import (
	"math/rand/v2"
	"slices"
)

//kata:rank 13

func checkFewItems(*rand.Rand) {
	Split([]int{7}, 1)
	Split([]int{2, 2}, 2)
	Split([]int{1, 2}, 2)
	Split([]int{1, 3}, 2)
	Split([]int{2, 3, 1}, 2)
	Split([]int{3, 3}, 3)
	Split([]int{3, 3, 3, 1}, 2)
	Split([]int{1, 2, 3, 2}, 2)
	Split([]int{3, 1, 3, 2}, 3)
	Split([]int{4, 3, 2, 3, 5, 2, 1}, 4)
}

// Every list of up to four items from 1 to 3, in two groups and in three. Then every
// choice of five or six items up to 6 that no glance at the total or the largest decides.
func checkEveryShortList(*rand.Rand) {
	var extend func(items []int)
	extend = func(items []int) {
		for item := 1; item <= 3; item++ {
			longer := append(slices.Clone(items), item)
			Split(longer, 2)
			if len(longer) > 2 {
				Split(longer, 3)
			}
			if len(longer) < 4 {
				extend(longer)
			}
		}
	}
	extend(nil)
	for _, items := range slices.Concat(falling(5, 6), falling(6, 6)) {
		for k := 2; k <= 4; k++ {
			if plausible(items, k) {
				Split(items, k)
			}
		}
	}
}

func checkEdgeCases(*rand.Rand) {
	Split([]int{100}, 1)
	Split([]int{5}, 5)
	Split([]int{2, 2, 2, 2}, 5)
	Split([]int{4, 4, 4}, 4)
	Split([]int{9, 1, 5, 100}, 1)
	Split([]int{6, 6, 6, 6, 6}, 5)
	Split([]int{1, 1, 10, 1, 1}, 2)
	Split([]int{3, 3, 4, 3, 3}, 5)
	Split([]int{1, 1, 1, 7, 1, 1, 1, 1}, 2)
	Split([]int{2, 2, 2, 2, 2, 2, 2}, 2)
	Split([]int{1, 5, 1, 5, 1, 5}, 3)
	Split([]int{100, 100, 100, 100, 100, 100, 100, 100, 100, 100}, 2)
}

// The first bucket that fits, or the first group with the right sum, leads nowhere.
func checkMisleadingFirstChoices(*rand.Rand) {
	Split([]int{3, 3, 2, 2, 2}, 2)
	Split([]int{2, 3, 2, 3, 2}, 2)
	Split([]int{5, 4, 3, 3, 3, 2}, 2)
	Split([]int{1, 1, 1, 2, 2, 2}, 3)
	Split([]int{2, 2, 2, 1, 1, 1}, 3)
	Split([]int{5, 5, 4, 4, 3, 3, 3}, 3)
	Split([]int{2, 2, 2, 2, 3, 4, 5}, 4)
	Split([]int{6, 4, 4, 4, 5, 1}, 3)
	Split([]int{4, 4, 4, 6, 2, 4, 6}, 3)
	Split([]int{1, 1, 1, 1, 3, 3, 3, 3}, 4)
	Split([]int{2, 3, 5, 8, 7, 5, 10, 10}, 5)
	// The 7 can only go with 2 and 2. The group 7+3+1 leaves no way for the rest.
	Split([]int{7, 5, 5, 5, 3, 3, 2, 2, 1}, 3)
	Split([]int{1, 2, 2, 3, 3, 5, 5, 5, 7}, 3)
	Split([]int{6, 2, 9, 1, 3, 8, 2, 6, 2}, 3)

	// Whichever end a search begins at, one of these keeps it wrong until the last items.
	inThreeOrders([]int{54, 54, 28, 25, 24, 22, 9, 2, 1, 1}, 4)
	inThreeOrders([]int{57, 57, 31, 26, 25, 19, 9, 8, 2, 2}, 4)
	inThreeOrders([]int{15, 14, 13, 13, 12, 12, 11, 8, 8, 8}, 3)
	inThreeOrders([]int{28, 28, 18, 9, 9, 7, 7, 5, 5, 4}, 3)
	inThreeOrders([]int{11, 10, 9, 8, 4, 3, 2, 1}, 4)

	// Every list of these sizes that has a split, but not the one that comes of putting
	// the largest item first into the first bucket that fits.
	for _, size := range []struct{ n, largest, k int }{{6, 8, 2}, {7, 8, 3}, {8, 6, 3}, {9, 6, 4}} {
		for _, items := range falling(size.n, size.largest) {
			if misleads(items, size.k) {
				inThreeOrders(items, size.k)
			}
		}
	}

	// With no two items alike, there are few splits, and any unsound cut may lose them all.
	for _, items := range slices.Concat(falling(7, 4), falling(8, 4)) {
		for i := range items {
			items[i] += len(items) - 1 - i
		}
		for k := 3; k <= 4; k++ {
			if plausible(items, k) {
				Split(items, k)
			}
		}
	}
}

func checkLongerLists(rng *rand.Rand) {
	for range 8 {
		for _, size := range []struct{ n, k int }{{10, 2}, {9, 3}, {10, 3}, {8, 4}, {7, 5}} {
			items := evenGroups(rng, size.n, size.k)
			Split(items, size.k)

			// The total stays the same, but the split is often lost.
			moved := append([]int{}, items...)
			step := 1 + rng.IntN(2)
			moved[0] += step
			moved[1] -= step
			Split(moved, size.k)
		}
	}
}

// evenGroups returns n shuffled items, from 3 to 98, that make k groups of equal sum.
func evenGroups(rng *rand.Rand, n, k int) []int {
	share := 60 + rng.IntN(39)
	var items []int
	for group := range k {
		count, missing := (n+group)/k, share
		for ; count > 1; count-- {
			mean := missing / count
			item := mean/2 + rng.IntN(mean)
			items = append(items, item)
			missing -= item
		}
		items = append(items, missing)
	}
	rng.Shuffle(n, func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// falling returns every list of n items up to largest in which none is larger than the one before.
func falling(n, largest int) [][]int {
	if n == 0 {
		return [][]int{nil}
	}
	var lists [][]int
	for first := 1; first <= largest; first++ {
		for _, rest := range falling(n-1, first) {
			lists = append(lists, append([]int{first}, rest...))
		}
	}
	return lists
}

func sum(items []int) (total int) {
	for _, item := range items {
		total += item
	}
	return total
}

// plausible reports whether the total can be shared, and the largest item fits a share.
func plausible(items []int, k int) bool {
	return sum(items)%k == 0 && slices.Max(items) <= sum(items)/k
}

// misleads reports whether the items have a split that takes a second thought.
func misleads(items []int, k int) bool {
	if !plausible(items, k) {
		return false
	}
	share, loads := sum(items)/k, make([]int, k)
	for _, item := range items {
		b := slices.IndexFunc(loads, func(load int) bool { return load+item <= share })
		if b < 0 {
			return place(items, make([]int, k), share)
		}
		loads[b] += item
	}
	return false
}

// inThreeOrders tries a falling list as it is, rising, and from the middle on.
func inThreeOrders(items []int, k int) {
	Split(items, k)
	Split(slices.Sorted(slices.Values(items)), k)
	Split(slices.Concat(items[len(items)/2:], items[:len(items)/2]), k)
}
