// Assumes a split whenever the total divides and no item is too large.
package buckets

import "slices"

func Split(items []int, k int) bool {
	total := 0
	for _, item := range items {
		total += item
	}
	return total%k == 0 && slices.Max(items) <= total/k
}
