// Takes the first item, or leaves it and all its copies.
package subsets

func All(items []int) [][]int {
	if len(items) == 0 {
		return [][]int{nil}
	}
	var others []int
	for _, item := range items {
		if item != items[0] {
			others = append(others, item)
		}
	}
	subsets := All(others)
	for _, subset := range All(items[1:]) {
		subsets = append(subsets, append(subset, items[0]))
	}
	return subsets
}
