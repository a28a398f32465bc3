// It moves past the coin that it has paid, so no coin is used twice.
package coins

import "slices"

func Ways(coins []int, amount int) [][]int {
	var ways [][]int
	var pay func(paid, allowed []int, owed int)
	pay = func(paid, allowed []int, owed int) {
		if owed == 0 {
			ways = append(ways, slices.Clone(paid))
			return
		}
		for i, coin := range allowed {
			if coin <= owed {
				pay(append(paid, coin), allowed[i+1:], owed-coin)
			}
		}
	}
	pay(nil, coins, amount)
	return ways
}
