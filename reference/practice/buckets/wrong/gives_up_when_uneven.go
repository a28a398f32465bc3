// Gives up when an item does not fit a later bucket, unless the first two are level.
package buckets

import "slices"

func Split(items []int, k int) bool {
	total := 0
	for _, item := range items {
		total += item
	}
	largestFirst := slices.Sorted(slices.Values(items))
	slices.Reverse(largestFirst)
	return total%k == 0 && fill(largestFirst, make([]int, k), total/k)
}

func fill(items, loads []int, share int) bool {
	if len(items) == 0 {
		return true
	}
	for b := range loads {
		if loads[b]+items[0] > share {
			if b > 0 && loads[0] != loads[1] {
				return false
			}
			continue
		}
		loads[b] += items[0]
		if fill(items[1:], loads, share) {
			return true
		}
		loads[b] -= items[0]
	}
	return false
}
