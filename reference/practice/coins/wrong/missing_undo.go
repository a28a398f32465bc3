// A coin stays in the list after it has been tried.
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
				paid = append(paid, coin)
				pay(paid, allowed[i:], owed-coin)
			}
		}
	}
	pay(nil, coins, amount)
	return ways
}
