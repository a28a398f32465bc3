// Tries every bucket for every item, on copies, and compares the sums only at the end.
package buckets

func Split(items []int, k int) bool {
	return try(items, make([]int, k))
}

func try(items, sums []int) bool {
	if len(items) == 0 {
		for _, sum := range sums {
			if sum != sums[0] {
				return false
			}
		}
		return true
	}
	for b := range sums {
		next := append([]int{}, sums...)
		next[b] += items[0]
		if try(items[1:], next) {
			return true
		}
	}
	return false
}
