// Gives up after a fixed number of calls.
package buckets

const most = 1000

func Split(items []int, k int) bool {
	calls = 0
	total := 0
	for _, item := range items {
		total += item
	}
	return total%k == 0 && place(items, make([]int, k), total/k)
}

var calls int

func place(items, buckets []int, share int) bool {
	calls++
	if calls > most {
		return false
	}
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
