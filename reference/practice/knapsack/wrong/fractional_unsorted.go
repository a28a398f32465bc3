// Uses the fractional bound on items that are not sorted.
package knapsack

type item struct{ weight, value int }

type packer struct{ best int }

func Best(weights, values []int, limit int) int {
	var items []item
	for i := range weights {
		items = append(items, item{weights[i], values[i]})
	}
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
			return value + it.value*room/it.weight
		}
		room -= it.weight
		value += it.value
	}
	return value
}
