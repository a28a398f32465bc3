// Remembers an amount as a dead end, though fewer coins were allowed then.
package coins

import "slices"

func Ways(coins []int, amount int) [][]int {
	var ways [][]int
	dead := map[int]bool{}
	var pay func(paid, allowed []int, owed int)
	pay = func(paid, allowed []int, owed int) {
		if owed == 0 {
			ways = append(ways, slices.Clone(paid))
			return
		}
		if dead[owed] {
			return
		}
		before := len(ways)
		defer func() { dead[owed] = len(ways) == before }()
		for i, coin := range allowed {
			if coin <= owed {
				pay(append(paid, coin), allowed[i:], owed-coin)
			}
		}
	}
	pay(nil, coins, amount)
	return ways
}
