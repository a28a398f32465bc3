package bound

import (
	"math/rand/v2"
	"slices"
)

//kata:rank 3

func checkFewWorkers(*rand.Rand) {
	Cheapest([][]int{{7}})
	Cheapest([][]int{{1, 5}, {5, 2}})
	Cheapest([][]int{{5, 1}, {3, 5}})
	Cheapest([][]int{{1, 2}, {3, 9}})
	Cheapest([][]int{{4, 4}, {4, 4}})
	Cheapest([][]int{{9, 2, 7}, {6, 4, 3}, {5, 8, 1}})
	Cheapest([][]int{{1, 4, 9}, {1, 9, 9}, {1, 3, 5}})
}

// Narrow prices make ties and near misses, and wide ones punish a greedy choice.
func checkManyTables(rng *rand.Rand) {
	Cheapest(slices.Repeat([][]int{slices.Repeat([]int{20_000}, 7)}, 7))
	for i := range 400 {
		Cheapest(randomPrices(rng, 2+i%6, []int{3, 10, 100, 20_000}[i/6%4]))
	}
}

//kata:demands There are too many ways to try them all. A search with a bound leaves a branch once that cannot beat the best total so far.
func checkTwelveWorkers(rng *rand.Rand) {
	for range 3 {
		Cheapest(levelled(rng, 1))
	}
}

// What is spent stays below the best total until the last worker.
//
//kata:weight 2
//kata:demands These prices are all high, so what is spent so far is a weak bound. A better one adds the least that the other workers will cost.
func checkHighPrices(rng *rand.Rand) {
	for range 3 {
		Cheapest(levelled(rng, 10_000+rng.IntN(5000)))
	}
}

func randomPrices(rng *rand.Rand, n, most int) [][]int {
	prices := make([][]int, n)
	for w := range prices {
		for range n {
			prices[w] = append(prices[w], 1+rng.IntN(most))
		}
	}
	return prices
}

// levelled returns prices for 12 workers, in which each row and each column has the same
// lowest price. So a bound is as good whether it goes by workers, by jobs or by the
// lowest price of all.
func levelled(rng *rand.Rand, lowest int) [][]int {
	prices := randomPrices(rng, 12, 100)
	for range 2 {
		turned := make([][]int, len(prices))
		for _, row := range prices {
			for j, price := range row {
				turned[j] = append(turned[j], price-slices.Min(row)+lowest)
			}
		}
		prices = turned
	}
	return prices
}
