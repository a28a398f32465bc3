// Keeps a stack of positions, each with its own copy of the loads.
package buckets

import "slices"

func Split(items []int, k int) bool {
	total := 0
	for _, item := range items {
		total += item
	}
	type position struct {
		placed int
		loads  []int
	}
	stack := []position{{0, make([]int, k)}}
	for len(stack) > 0 {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if p.placed == len(items) {
			return true
		}
		for b := range k {
			loads := slices.Clone(p.loads)
			loads[b] += items[p.placed]
			if loads[b]*k <= total {
				stack = append(stack, position{p.placed + 1, loads})
			}
		}
	}
	return false
}
