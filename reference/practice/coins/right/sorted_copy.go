// A struct holds a sorted copy of the coins and one list, and undoes each payment.
package coins

import "slices"

type purse struct {
	coins, paid []int
	owed        int
	ways        [][]int
}

func Ways(coins []int, amount int) [][]int {
	p := purse{coins: slices.Sorted(slices.Values(coins)), owed: amount}
	p.pay(0)
	return p.ways
}

func (p *purse) pay(first int) {
	if p.owed == 0 {
		p.ways = append(p.ways, slices.Clone(p.paid))
	}
	for i := first; i < len(p.coins) && p.coins[i] <= p.owed; i++ {
		p.paid = append(p.paid, p.coins[i])
		p.owed -= p.coins[i]
		p.pay(i)
		p.owed += p.coins[i]
		p.paid = p.paid[:len(p.paid)-1]
	}
}
