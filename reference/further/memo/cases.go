package memo

import (
	"math/rand/v2"
	"slices"
)

//kata:rank 2

func checkFewItems(*rand.Rand) {
	Ways([]int{3}, 3)
	Ways([]int{3}, -3)
	Ways([]int{3}, 0)
	Ways([]int{1, 1}, 0)
	Ways([]int{2, 1}, 5)
	Ways([]int{1, 2, 3}, 0)
	Ways([]int{1, 1, 2}, 2)
	Ways([]int{1, 1, 1, 1}, 0)
	Ways([]int{4, 1, 2, 1, 2}, -2)
}

// Every list of up to four items from 1 to 3, with targets on both sides of 0.
func checkEveryShortList(*rand.Rand) {
	var extend func(items []int)
	extend = func(items []int) {
		for item := 1; item <= 3 && len(items) < 4; item++ {
			longer := append(slices.Clone(items), item)
			for target := -3; target <= 4; target++ {
				Ways(longer, target)
			}
			extend(longer)
		}
	}
	extend(nil)
}

func checkLongerLists(rng *rand.Rand) {
	Ways([]int{100, 100}, 5000)
	Ways([]int{100, 100}, -5000)
	for i := range 60 {
		items := randomItems(rng, 5+rng.IntN(8), []int{4, 12, 100}[i%3])
		Ways(items, signedSum(rng, items))
	}
}

// Any search that reaches each way takes millions of times too long. The even items
// make no odd target, so there every answer that is worth remembering is 0.
//
//kata:weight 2
//kata:demands Many calls of this search ask the same question. A search that remembers each answer, 0 too, works it out only once.
func checkFiftyItems(rng *rand.Rand) {
	Ways(slices.Repeat([]int{1}, 50), 0)
	Ways(slices.Repeat([]int{100}, 50), 5000)
	Ways(slices.Repeat([]int{100}, 50), -5000)
	even := randomItems(rng, 50, 20)
	for i := range even {
		even[i] *= 2
	}
	Ways(even, 7)
	for _, most := range []int{9, 100} {
		items := randomItems(rng, 50, most)
		Ways(items, signedSum(rng, items))
	}
}

func randomItems(rng *rand.Rand, n, most int) []int {
	items := make([]int, n)
	for i := range items {
		items[i] = 1 + rng.IntN(most)
	}
	return items
}

// signedSum returns a target that the items can make.
func signedSum(rng *rand.Rand, items []int) (sum int) {
	for _, item := range items {
		sum += item * (2*rng.IntN(2) - 1)
	}
	return sum
}
