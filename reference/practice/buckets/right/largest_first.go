// A struct that places the largest items first, and skips buckets with equal room.
package buckets

import "slices"

type packer struct{ items, room []int }

func Split(items []int, k int) bool {
	total := 0
	for _, item := range items {
		total += item
	}
	p := packer{slices.Sorted(slices.Values(items)), slices.Repeat([]int{total / k}, k)}
	return p.pack(len(items) - 1)
}

func (p packer) pack(i int) bool {
	if i < 0 {
		return true
	}
	for b, room := range p.room {
		if room < p.items[i] || slices.Contains(p.room[:b], room) {
			continue
		}
		p.room[b] -= p.items[i]
		done := p.pack(i - 1)
		p.room[b] = room
		if done {
			return true
		}
	}
	return false
}
