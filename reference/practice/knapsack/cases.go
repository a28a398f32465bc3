package knapsack

import (
	"math/rand/v2"
	"slices"
)

//kata:rank 15

const trillion = 1_000_000_000_000

func checkFewItems(*rand.Rand) {
	Best([]int{2}, []int{7}, 5)
	Best([]int{5}, []int{7}, 5)
	Best([]int{5, 7}, []int{10, 20}, 4)
	Best([]int{2, 1}, []int{4, 3}, 3)
	Best([]int{3, 3}, []int{4, 9}, 5)
	Best([]int{9, 1}, []int{8, 2}, 4)
	Best([]int{3, 2, 2}, []int{5, 3, 3}, 4)
	Best([]int{1, 4, 2}, []int{2, 7, 1}, 4)
	Best([]int{5, 4, 6, 3}, []int{10, 40, 30, 50}, 10)
}

// Every list of up to three items of four kinds, with every limit up to its weight.
func checkEveryShortList(*rand.Rand) {
	var extend func(weights, values []int, total int)
	extend = func(weights, values []int, total int) {
		for limit := 1; limit <= total; limit++ {
			Best(weights, values, limit)
		}
		if len(weights) < 3 {
			for _, kind := range [][2]int{{1, 2}, {2, 3}, {2, 5}, {3, 6}} {
				extend(with(weights, kind[0]), with(values, kind[1]), total+kind[0])
			}
		}
	}
	extend(nil, nil, 0)
}

// These defeat a greedy choice, a bound that promises too little, and a table.
func checkTrapsAndEdges(*rand.Rand) {
	Best([]int{1}, []int{1}, 1)
	Best([]int{2, 2}, []int{1, 2}, 2)
	Best([]int{4, 4, 4, 4}, []int{3, 3, 3, 3}, 15)
	Best([]int{1, 2, 3, 4}, []int{4, 3, 2, 1}, 100)
	Best([]int{1, 100}, []int{2, 100}, 100)
	Best([]int{10, 20, 30}, []int{60, 100, 120}, 50)
	Best([]int{10, 7, 5, 5}, []int{11, 9, 6, 6}, 10)
	Best([]int{5, 1, 5, 5}, []int{10, 1, 1, 11}, 5)
	Best([]int{6, 9, 2, 2, 2}, []int{8, 1, 3, 3, 3}, 6)
	Best([]int{20, 30, 25, 25}, []int{19, 29, 24, 25}, 50)
	Best([]int{trillion, trillion - 1, 1}, []int{20_000, 19_999, 2}, trillion)
	Best([]int{trillion, trillion - 1, 2}, []int{5, 4, 3}, 2*trillion)
	Best([]int{trillion}, []int{5}, trillion-1)
	Best([]int{trillion, 3}, []int{1, 20_000}, 30*trillion)

	// No two choices of these weigh the same, and each is the only best one for its own
	// weight. So whichever branch a search cuts without reason, one limit needs it.
	weights := []int{77, 40, 83, 60, 84, 71, 82, 80}
	limits := []int{0}
	for _, weight := range weights {
		for _, limit := range limits {
			limits = append(limits, limit+weight)
		}
	}
	for _, limit := range limits[1:] {
		Best(weights, weights, limit)
	}

	// Many choices of these weigh the same, or are worth the same, and the best comes late.
	everyLimit([]int{4, 7, 2, 5, 3, 6, 4, 8, 3, 5}, []int{5, 9, 2, 7, 4, 7, 6, 11, 3, 6})
	everyLimit([]int{2, 3, 3, 3, 1, 2, 2, 2, 2, 9}, []int{1, 7, 5, 5, 4, 6, 8, 9, 9, 30})
	everyLimit([]int{7, 7, 1, 7, 1, 1, 1, 1, 1, 1}, []int{1, 13, 2, 27, 5, 7, 8, 9, 28, 29})
}

// everyLimit tries the items, from either end, with each limit up to 30.
func everyLimit(weights, values []int) {
	for range 2 {
		for limit := 1; limit <= 30; limit++ {
			Best(weights, values, limit)
		}
		slices.Reverse(weights)
		slices.Reverse(values)
	}
}

func checkLongerLists(rng *rand.Rand) {
	for i := range 60 {
		n := 5 + rng.IntN(6)
		weights, values := make([]int, n), make([]int, n)
		total := 0
		for item := range n {
			weights[item] = 10 + rng.IntN(21)
			values[item] = 1 + rng.IntN(50)
			if i%2 == 0 {
				values[item] = weights[item] + rng.IntN(6) // many choices are then close
			}
			total += weights[item]
		}
		Best(weights, values, total/4+rng.IntN(total/4))
	}
}

// Nearly all the items fit, so the weight test cuts next to nothing, and plain
// search makes two thousand million calls. Each item is worth about a quarter more
// than the next. So leaving out a dear item soon loses more than the cheap ones can
// make up, which even a weak bound sees, in any order. The dear items come first
// for the sake of a search that goes level by level and does not sort.
//
//kata:demands Nearly every choice of these items fits. End a branch as soon as the items that remain cannot lift it above the best value so far.
func checkThirtyItems(rng *rand.Rand) {
	const n = 30
	for range 4 {
		weights, values := make([]int, n), make([]int, n)
		total, value := 0, 20
		for item := n - 1; item >= 0; item-- {
			weights[item] = trillion - rng.IntN(trillion*2/5)
			values[item] = value + rng.IntN(value/4)
			total += weights[item]
			value += value / 4
		}
		Best(weights, values, total-trillion*3/2-rng.IntN(trillion))
	}
}

// with returns a copy of list that ends in last.
func with(list []int, last int) []int {
	return append(append([]int{}, list...), last)
}
