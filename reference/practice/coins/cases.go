package coins

import (
	"math/rand/v2"
	"slices"
)

//kata:rank 7

func checkSmallAmounts(*rand.Rand) {
	Ways([]int{1}, 1)
	Ways([]int{2}, 3)
	Ways([]int{2}, 6)
	Ways([]int{1, 2}, 3)
	Ways([]int{5, 2}, 4)
	Ways([]int{4, 3}, 6)
	Ways([]int{2, 3, 7}, 7)
	Ways([]int{5, 1, 2}, 5)
	Ways([]int{1, 2, 3}, 7)
}

// Every set of up to five of the coins 1 to 6, with every amount up to 11.
func checkEverySmallSet(*rand.Rand) {
	const all = 1<<6 - 1
	for set := 1; set < all; set++ {
		var coins []int
		for i := range 6 {
			if set&(1<<i) != 0 {
				coins = append(coins, i+1)
			}
		}
		for amount := 1; amount <= 11; amount++ {
			Ways(coins, amount)
		}
	}
}

func checkCoinsInAnyOrder(*rand.Rand) {
	for _, coins := range orders([]int{2, 3, 5}) {
		for amount := 1; amount <= 13; amount++ {
			Ways(coins, amount)
		}
	}
	for _, coins := range orders([]int{3, 4, 6, 11}) {
		for _, amount := range []int{10, 14, 17, 24} {
			Ways(coins, amount)
		}
	}
}

func checkExtremeCoins(*rand.Rand) {
	Ways([]int{50}, 1)
	Ways([]int{50}, 50)
	Ways([]int{1}, 50)
	Ways([]int{50, 1, 49}, 50)
	Ways([]int{11, 1, 12, 2}, 13)
	Ways([]int{10, 6, 8}, 49)
	Ways([]int{20, 5, 50, 10}, 50)
	Ways([]int{3, 1, 5, 2, 4}, 14)
	Ways([]int{2, 6, 8, 3, 5}, 24) // one way has every kind of coin
	Ways([]int{6, 5, 3, 12, 2}, 25)
	for amount := 1; amount <= 50; amount++ {
		Ways([]int{13, 7, 15, 9, 8}, amount)
	}
}

func checkLargerAmounts(rng *rand.Rand) {
	for range 40 {
		coins := rng.Perm(15)[:3+rng.IntN(3)]
		for i := range coins {
			coins[i]++
		}
		Ways(coins, easyAmount(coins, 20+rng.IntN(31)))
	}
}

// easyAmount returns the largest amount, up to limit, that is easy even for a
// search which tries the coins in every order.
func easyAmount(coins []int, limit int) int {
	sequences := make([]int, limit+1) // how many have each total
	sequences[0] = 1
	calls := 1
	for amount := 1; amount <= limit; amount++ {
		for _, coin := range coins {
			if coin <= amount {
				sequences[amount] += sequences[amount-coin]
			}
		}
		calls += sequences[amount]
		if calls > 20_000 {
			return amount - 1
		}
	}
	return limit
}

// orders returns the coins in every order.
func orders(coins []int) [][]int {
	if len(coins) == 1 {
		return [][]int{coins}
	}
	var all [][]int
	for _, rest := range orders(coins[1:]) {
		for i := range coins {
			all = append(all, slices.Concat(rest[:i], coins[:1], rest[i:]))
		}
	}
	return all
}
