// It pays in every order, notices late when it overpays, and a set drops the repeats.
package coins

import (
	"fmt"
	"slices"
)

func Ways(coins []int, amount int) [][]int {
	var ways [][]int
	seen := map[string]bool{}
	var pay func(paid []int)
	pay = func(paid []int) {
		total := 0
		for _, coin := range paid {
			total += coin
		}
		if total < amount {
			for _, coin := range coins {
				pay(append(slices.Clone(paid), coin))
			}
		} else if total == amount {
			if key := fmt.Sprint(slices.Sorted(slices.Values(paid))); !seen[key] {
				seen[key] = true
				ways = append(ways, paid)
			}
		}
	}
	pay(nil)
	return ways
}
