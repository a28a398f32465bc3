// Every call may use every coin, so a way comes once for each of its orders.
package coins

import "slices"

func Ways(coins []int, amount int) [][]int {
	var ways [][]int
	var pay func(paid []int, owed int)
	pay = func(paid []int, owed int) {
		if owed == 0 {
			ways = append(ways, slices.Clone(paid))
			return
		}
		for _, coin := range coins {
			if coin <= owed {
				pay(append(paid, coin), owed-coin)
			}
		}
	}
	pay(nil, amount)
	return ways
}
