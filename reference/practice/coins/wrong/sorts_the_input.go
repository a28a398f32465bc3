// It sorts the caller's coins, not a copy.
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
			if coin > owed {
				break
			}
			pay(append(paid, coin), allowed[i:], owed-coin)
		}
	}
	slices.Sort(coins)
	pay(nil, coins, amount)
	return ways
}
