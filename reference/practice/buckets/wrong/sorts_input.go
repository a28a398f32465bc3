// Sorts the caller's slice.
package buckets

import "slices"

func Split(items []int, k int) bool {
	slices.Sort(items)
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
		}
		if load == 0 {
			break
		}
	}
	return false
}
