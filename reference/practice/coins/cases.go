package coins

import "math/rand/v2"

//kata:rank 6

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

// Every set of the coins 1 to 4, with every amount up to 9.
func checkEverySmallSet(*rand.Rand) {
	for set := 1; set < 1<<4; set++ {
		var coins []int
		for i := range 4 {
			if set&(1<<i) != 0 {
				coins = append(coins, i+1)
			}
		}
		for amount := 1; amount <= 9; amount++ {
			Ways(coins, amount)
		}
	}
}

func checkCoinsInAnyOrder(*rand.Rand) {
	for _, coins := range [][]int{{2, 3, 5}, {2, 5, 3}, {3, 2, 5}, {3, 5, 2}, {5, 2, 3}, {5, 3, 2}} {
		for amount := 1; amount <= 13; amount++ {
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
	orders := make([]int, limit+1) // how many sequences of coins have each total
	orders[0] = 1
	calls := 1
	for amount := 1; amount <= limit; amount++ {
		for _, coin := range coins {
			if coin <= amount {
				orders[amount] += orders[amount-coin]
			}
		}
		if calls += orders[amount]; calls > 20_000 {
			return amount - 1
		}
	}
	return limit
}
