package coins

import "slices"

// Ways returns every way to pay a positive amount exactly, as a list of coins.
// The coins are positive and distinct, and each may be used many times. Each way
// comes once. The ways, and the coins in each, may be in any order.
// It leaves coins unchanged.
//
//kata:unordered deep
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
				pay(append(paid, coin), allowed[i:], owed-coin)
			}
		}
	}
	pay(nil, coins, amount)
	return ways
}
