// A closure that chooses only among the later options, with a map of covered items.
package cover

func Count(items int, options [][]int) int {
	covered := map[int]bool{}
	count := 0
	var extend func(from int)
	extend = func(from int) {
		if len(covered) == items {
			count++
			return
		}
	next:
		for i := from; i < len(options); i++ {
			for _, item := range options[i] {
				if covered[item] {
					continue next
				}
			}
			for _, item := range options[i] {
				covered[item] = true
			}
			extend(i + 1)
			for _, item := range options[i] {
				delete(covered, item)
			}
		}
	}
	extend(0)
	return count
}
