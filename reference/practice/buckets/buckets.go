package buckets

// Split reports whether the items can be split into k groups of equal sum,
// with each item in exactly one group. The items are positive.
func Split(items []int, k int) bool {
	total := 0
	for _, item := range items {
		total += item
	}
	return total%k == 0 && place(items, make([]int, k), total/k)
}

// place reports whether the items can be added to the buckets
// so that no bucket holds more than its share.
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
			break // the later buckets are empty too, and would fail in the same way
		}
	}
	return false
}
