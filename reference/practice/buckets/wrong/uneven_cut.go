// Gives up when an item does not fit a later bucket while the first two differ.
package buckets

import "slices"

func Split(items []int, k int) bool {
	items = slices.Sorted(slices.Values(items))
	slices.Reverse(items)
	total := 0
	for _, item := range items {
		total += item
	}
	return total%k == 0 && place(items, make([]int, k), total/k)
}

func place(items, buckets []int, share int) bool {
	if len(items) == 0 {
		return true
	}
	for b, load := range buckets {
		if load+items[0] <= share {
			buckets[b] += items[0]
			if place(items[1:], buckets, share) {
				return true
			}
			buckets[b] -= items[0]
		} else if b > 0 && buckets[0] != buckets[1] {
			return false
		}
		if load == 0 {
			break // the later buckets are empty too, and would fail in the same way
		}
	}
	return false
}
