package subsets

import (
	"math/rand/v2"
	"slices"
)

//kata:rank 4

func checkFewItems(*rand.Rand) {
	All(nil)
	All([]int{5})
	All([]int{1, 2})
	All([]int{4, 4})
	All([]int{1, 2, 3})
	All([]int{1, 2, 2})
	All([]int{2, 1, 2})
}

// Every list of up to four items from -1 to 1.
func checkEveryShortList(*rand.Rand) {
	var extend func(items []int)
	extend = func(items []int) {
		All(items)
		for item := -1; item <= 1 && len(items) < 4; item++ {
			extend(append(slices.Clone(items), item))
		}
	}
	extend(nil)
}

func checkLongerLists(rng *rand.Rand) {
	All([]int{1, 12, 11, 2, 112})
	All([]int{-1000, 1000, 0, 1000})
	All(rng.Perm(10))
	for i := range 20 {
		items := make([]int, 5+i%6)
		for j := range items {
			items[j] = rng.IntN(7) - 3
		}
		All(items)
	}
}

//kata:demands These items have few different subsets, but a million million ways to pick them. A search that tries each value only once in each place reaches every subset once.
func checkFortyItems(rng *rand.Rand) {
	All(slices.Repeat([]int{7}, 40))
	for kinds := 2; kinds <= 3; kinds++ {
		items := make([]int, 40)
		for i, place := range rng.Perm(40) {
			items[place] = min(i/4, kinds-1)
		}
		All(items)
	}
}
