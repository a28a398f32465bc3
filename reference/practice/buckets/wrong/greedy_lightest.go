// Puts each item, from the largest down, into the lightest bucket, and never goes back.
package buckets

import "slices"

func Split(items []int, k int) bool {
	loads := make([]int, k)
	for _, item := range slices.Backward(slices.Sorted(slices.Values(items))) {
		loads[slices.Index(loads, slices.Min(loads))] += item
	}
	return slices.Min(loads) == slices.Max(loads)
}
