// Results are returned upward: the ways without the first coin, and those with it.
package coins

func Ways(coins []int, amount int) [][]int {
	if amount == 0 {
		return [][]int{nil}
	}
	if amount < 0 || len(coins) == 0 {
		return [][]int{}
	}
	ways := Ways(coins[1:], amount)
	for _, way := range Ways(coins, amount-coins[0]) {
		ways = append(ways, append(way, coins[0]))
	}
	return ways
}
