// Sorts from the dearest down and leaves first, which is the worst order for the sum of the rest.
package knapsack

import (
	"cmp"
	"slices"
)

type item struct{ weight, value int }

type packer struct{ best int }

func Best(weights, values []int, limit int) int {
	var items []item
	for i := range weights {
		items = append(items, item{weights[i], values[i]})
	}
	slices.SortFunc(items, func(a, b item) int { return cmp.Compare(b.value, a.value) })
	var p packer
	p.pack(items, limit, 0)
	return p.best
}

func (p *packer) pack(items []item, room, value int) {
	p.best = max(p.best, value)
	if value+bound(items) <= p.best {
		return
	}
	p.pack(items[1:], room, value)
	if items[0].weight <= room {
		p.pack(items[1:], room-items[0].weight, value+items[0].value)
	}
}

func bound(items []item) int {
	value := 0
	for _, it := range items {
		value += it.value
	}
	return value
}
