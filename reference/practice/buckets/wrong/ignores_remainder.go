// Rounds the share down, and stops when k buckets are full, with items left over.
package buckets

func Split(items []int, k int) bool {
	total := 0
	for _, item := range items {
		total += item
	}
	used := make([]bool, len(items))
	var fill func(left, load int) bool
	fill = func(left, load int) bool {
		if left == 0 {
			return true
		}
		if load == total/k {
			return fill(left-1, 0)
		}
		for i, item := range items {
			if used[i] || load+item > total/k {
				continue
			}
			used[i] = true
			if fill(left, load+item) {
				return true
			}
			used[i] = false
		}
		return false
	}
	return fill(k, 0)
}
