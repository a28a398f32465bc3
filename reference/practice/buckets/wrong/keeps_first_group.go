// Searches for one group at a time, from the largest item down, and never reopens a full one.
package buckets

import "slices"

func Split(items []int, k int) bool {
	total := 0
	for _, item := range items {
		total += item
	}
	sorted := slices.Sorted(slices.Values(items))
	used := make([]bool, len(items))
	var fill func(from, missing int) bool
	fill = func(from, missing int) bool {
		if missing == 0 {
			return true
		}
		for i := from; i >= 0; i-- {
			if !used[i] && sorted[i] <= missing {
				used[i] = true
				if fill(i-1, missing-sorted[i]) {
					return true
				}
				used[i] = false
			}
		}
		return false
	}
	for range k {
		if !fill(len(items)-1, total/k) {
			return false
		}
	}
	return total%k == 0
}
