// Leaves the part of the last item out of the bound, which then promises too little.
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
	slices.SortFunc(items, func(a, b item) int { return cmp.Compare(b.value*a.weight, a.value*b.weight) })
	var p packer
	p.pack(items, limit, 0)
	return p.best
}

func (p *packer) pack(items []item, room, value int) {
	p.best = max(p.best, value)
	if value+bound(items, room) <= p.best {
		return
	}
	if items[0].weight <= room {
		p.pack(items[1:], room-items[0].weight, value+items[0].value)
	}
	p.pack(items[1:], room, value)
}

func bound(items []item, room int) int {
	value := 0
	for _, it := range items {
		if it.weight > room {
			continue
		}
		room -= it.weight
		value += it.value
	}
	return value
}
