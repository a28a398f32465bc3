// A way is kept without a copy, so a later append can write over it.
package coins

func Ways(coins []int, amount int) [][]int {
	var ways [][]int
	var pay func(paid, allowed []int, owed int)
	pay = func(paid, allowed []int, owed int) {
		if owed == 0 {
			ways = append(ways, paid)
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
