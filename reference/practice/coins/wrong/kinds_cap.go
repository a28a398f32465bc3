// Uses only so many kinds of coin in one way.
package coins

import "slices"

const most = 4

func Ways(coins []int, amount int) [][]int {
	var ways [][]int
	var pay func(paid, allowed []int, owed int)
	pay = func(paid, allowed []int, owed int) {
		if len(slices.Compact(slices.Clone(paid))) > most {
			return
		}
		if owed == 0 {
			ways = append(ways, slices.Clone(paid))
			return
		}
		for i, coin := range allowed {
			if coin <= owed {
				pay(append(paid, coin), allowed[i:], owed-coin)
			}
		}
	}
	pay(nil, coins, amount)
	return ways
}
