// Sorts by value per weight, leaves first, and bounds by filling the room at the next item's rate.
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
	p.pack(items[1:], room, value)
	if items[0].weight <= room {
		p.pack(items[1:], room-items[0].weight, value+items[0].value)
	}
}

func bound(items []item, room int) int {
	if len(items) == 0 {
		return 0
	}
	return room * items[0].value / items[0].weight
}
