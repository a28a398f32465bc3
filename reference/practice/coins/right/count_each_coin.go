// It chooses how many of each coin to pay, and adds them up only at the end.
package coins

import "slices"

func Ways(coins []int, amount int) [][]int {
	var ways [][]int
	var count func(paid, rest []int)
	count = func(paid, rest []int) {
		if len(rest) == 0 {
			total := 0
			for _, coin := range paid {
				total += coin
			}
			if total == amount {
				ways = append(ways, paid)
			}
			return
		}
		for copies := range amount/rest[0] + 1 {
			count(slices.Concat(paid, slices.Repeat(rest[:1], copies)), rest[1:])
		}
	}
	count(nil, coins)
	return ways
}
